import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { ENGINE } from "../build/engine.ts";
import { linkedSheets } from "./linked-sheets.ts";

test.each([
  ["inside", ENGINE],
  ["outside", `${ENGINE}/core`],
])("with the engine %s the site, the server and the browser link one address", async (_, root) => {
  const server = await createServer({
    root,
    plugins: [linkedSheets()],
    configFile: false,
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => server.close());
  const addressIn = async ({ pluginContainer }) => {
    const importer = `${ENGINE}/ui/input/editors/sheet.ts`;
    const { id } = await pluginContainer.resolveId("./editors.css?url", importer);
    const loaded = await pluginContainer.load(id);
    return /"(.*)"/.exec(loaded.code ?? loaded)[1];
  };
  const { client, ssr } = server.environments;
  expect(await addressIn(ssr)).toBe(await addressIn(client));
});
