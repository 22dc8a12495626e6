import { createServer } from "node:http";

/**
 * Keeps giscus's side of the protocol: it reports its height and a sign-out to the page that
 * `origin` names, takes `setConfig` from that page alone, and returns from a sign-in with `?giscus=`.
 */
const WIDGET = `<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<base target="_top"><body style="margin:0;height:240px"><output></output> <a>Sign in</a> <button>Sign out</button>
<script>
  const query = new URLSearchParams(location.search);
  const back = new URL(query.get("origin"));
  const send = (giscus) => parent.postMessage({ giscus }, query.get("origin"));
  const show = (theme) => (document.querySelector("output").value =
    [location.pathname, query.get("term"), theme, query.get("session") || "anonymous"].join(" "));
  show(query.get("theme"));
  back.searchParams.set("giscus", "granted");
  document.querySelector("a").href = back;
  document.querySelector("button").onclick = () => send({ signOut: true, error: "State has expired" });
  onmessage = ({ origin, data }) => origin === back.origin && show(data.giscus.setConfig.theme);
  new ResizeObserver(() => send({ resizeHeight: document.body.offsetHeight })).observe(document.body);
</script>`;

/** Another host, on loopback: giscus's widget, an analytics script and a page to embed. */
export async function serveStandIn() {
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    response.setHeader("Access-Control-Allow-Origin", "*");
    response.setHeader("Content-Type", url.endsWith(".js") ? "text/javascript" : "text/html");
    if (url.endsWith(".js")) response.end('fetch(new URL("/hit", document.currentScript.src))');
    else response.end(/^\/\w\w\/widget\?/.test(url) ? WIDGET : "<p>Embedded</p>");
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
