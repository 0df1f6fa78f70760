import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** The licences of the bundled packages ask for their notices to go with every copy. */
function licenses(packages: string[]): Plugin {
  const notice = (name: string) =>
    `${name}\n\n${readFileSync(new URL(`../node_modules/${name}/LICENSE`, import.meta.url))}`;
  return {
    name: "licenses",
    generateBundle() {
      const source = packages.map(notice).join("\n\n");
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
}

export default defineConfig({
  // Relative addresses let the built folder stand under any path of any host.
  base: "./",
  // Inlined files would be data: addresses, which the page's security policy refuses.
  build: { target: "es2022", assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
  // A worker starts from a copy of its script, which must therefore be one file.
  worker: { format: "es", rollupOptions: { output: { inlineDynamicImports: true } } },
  plugins: [licenses(["fflate", "migung", "@dagrejs/dagre", "@dagrejs/graphlib", "three", "yaml"])],
});
