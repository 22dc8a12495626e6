import "./transform.js";

// A static import would be loaded before the hooks are registered.
await import("../problems/node-hooks.ts");
export default (await import("../integration.ts")).default;
