// Draws a GLB file with three.js in headless Chromium, which it takes from $CHROMIUM or the path.
//
//   node scripts/glb-picture/draw.js IN.glb OUT.png FROM_X,Y,Z TO_X,Y,Z
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [input, output, from, to] = process.argv.slice(2);
const three = new URL("../../node_modules/three/", import.meta.url);
const imports = { three: "/build/three.module.js", "three/addons/": "/examples/jsm/" };
const files = {
  "/": `<script type="importmap">${JSON.stringify({ imports })}</script>
        <script type="module" src="/view.js"></script>`,
  "/view.js": await readFile(new URL("view.browser.js", import.meta.url)),
  "/level.glb": await readFile(input),
};

const server = createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://localhost");
  if (request.method === "POST") {
    await writeFile(output, request);
    response.end();
    server.emit("drawn");
    return;
  }
  response.setHeader("Content-Type", pathname.endsWith(".js") ? "text/javascript" : "text/html");
  response.end(files[pathname] ?? (await readFile(new URL(`.${pathname}`, three)).catch(() => "")));
});
await once(server.listen(0, "127.0.0.1"), "listening");

const profile = await mkdtemp(join(tmpdir(), "migung-chromium-"));
const flags = [
  "--headless",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--no-first-run",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--user-data-dir=${profile}`,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];
const address = `http://127.0.0.1:${server.address().port}/?from=${from}&to=${to}`;
const browser = spawn(process.env.CHROMIUM ?? "chromium", [...flags, address], { stdio: "ignore" });
try {
  await once(server, "drawn", { signal: AbortSignal.timeout(60_000) });
} finally {
  browser.kill();
  await once(browser, "exit");
  server.close();
  await rm(profile, { recursive: true, force: true, maxRetries: 5 });
}
