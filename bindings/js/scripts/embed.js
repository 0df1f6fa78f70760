// Writes a WebAssembly file as a module: node embed.js IN.wasm OUT.js
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const [input, output] = process.argv.slice(2);
const text = gzipSync(readFileSync(input), { level: 9 }).toString("base64");
writeFileSync(output, `export default "${text}";\n`);
