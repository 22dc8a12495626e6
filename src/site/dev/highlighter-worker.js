import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { tokenize } from "../code/tokenize.js";

if (parentPort) expose(tokenize, nodeEndpoint(parentPort));
