// Files that the bundler copies to the site. Each import is a URL relative to the importing script.
declare module "*.css";
declare module "*.wasm" {
  const url: string;
  export default url;
}
declare module "*.svg" {
  const url: string;
  export default url;
}
declare module "*.png" {
  const url: string;
  export default url;
}

// Constants that the build fills in: the first two in the service worker, the others in embed.js.
declare const RELEASE: string;
declare const FILES: string[];
declare const ENTRY: string;
declare const INFO: import("./runtime/info.js").Facts;
