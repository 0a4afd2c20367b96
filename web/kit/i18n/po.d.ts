/** Compiled by the plugin in scripts/i18n/vite-plugin.ts. */
declare module "*.po" {
  const messages: import("./catalog.ts").CompiledMessages;
  export default messages;
}
