import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built folder stand under any path of any host.
  base: "./",
  // Inlined files would be data: addresses, which the page's security policy refuses.
  build: { target: "es2022", assetsInlineLimit: 0, chunkSizeWarningLimit: 700 },
  worker: { format: "es" },
});
