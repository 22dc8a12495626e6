import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { tokenize } from "../code/tokenize.js";

if (parentPort) expose(tokenize, nodeEndpoint(parentPort));
