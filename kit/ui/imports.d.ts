// What esbuild lets browser code import besides modules. See scripts/build.

/** Joins the bundle's style sheet. In the on-demand bundles it is the text of the file instead. */
declare module '*.css' {
  const text: string
  export default text
}

/** The address of the copied file, relative to the bundle. */
declare module '*.woff2' {
  const url: string
  export default url
}
