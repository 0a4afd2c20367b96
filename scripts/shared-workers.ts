import type { Plugin } from "vite";

const WORKER_QUERY = /\?worker&url$/;

/**
 * Builds each `import url from "./worker.ts?worker&url"` as an entry of the page's own build. Vite would bundle each
 * worker separately, with its own copy of the engine. The development server keeps Vite's handling.
 */
export const sharedWorkers: Plugin = {
  name: "shared-workers",
  apply: "build",
  enforce: "pre",
  load: {
    filter: { id: WORKER_QUERY },
    handler(importId) {
      const reference = this.emitFile({ type: "chunk", id: importId.replace(WORKER_QUERY, ""), name: "worker" });
      return `export default import.meta.ROLLUP_FILE_URL_${reference};`;
    },
  },
};
