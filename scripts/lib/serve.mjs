// Serves a folder on loopback: node serve.mjs FOLDER PORT
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {string} folder
 * @param {{ port?: number, base?: string }} options `base` is a sub-path such as `/golden-dot`.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { port = 0, base = "" } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(`${base}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length);
    return files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}${base}/`, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === import.meta.filename) {
  const port = Number(process.argv[3]);
  await serve(process.argv[2], { port }).then(
    ({ url }) => console.log(`Golden Dot is at ${url} (Ctrl+C stops it)`),
    (error) => {
      console.error(`Cannot serve on port ${port}: ${error.message}\nSet PORT to use another.`);
      process.exitCode = 1;
    },
  );
}
