// The page's own lines of `assets/languages/en.ftl`. The build writes `english.js`.

declare const lines: string;
export default lines;
