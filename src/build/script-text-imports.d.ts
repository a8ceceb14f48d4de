// See script-text.ts.

declare module '*?worker-text' {
  const text: string;
  export default text;
}

declare module '*?inline-text' {
  const text: string;
  export default text;
}
