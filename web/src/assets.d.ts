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
