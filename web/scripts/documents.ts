// The site's files that are not scripts: the page itself, its colours, its manifest, and so on.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { languages, theme } from "../generated/texts.json";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "connect-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
const ICON_SIZES = [192, 512];
const { DESCRIPTION } = languages.en.labels;

export function page(script: string, styles: string): string {
  const inEveryLanguage = (name: "NEEDS_SCRIPTS" | "NOT_DOWNLOADED") =>
    Object.entries(languages)
      .map(([code, { labels }]) => `<p lang="${code}">${labels[name]}</p>`)
      .join("");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="theme-color" content="${theme.window[0] ?? ""}">
<meta name="description" content="${DESCRIPTION}">
<meta property="og:title" content="Mastermind">
<meta property="og:description" content="${DESCRIPTION}">
<title>Mastermind</title>
<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.json">
<link rel="stylesheet" href="${styles}">
<script defer src="${script}"></script>
</head>
<body>
<noscript>${inEveryLanguage("NEEDS_SCRIPTS")}</noscript>
<div class="no-script-came">${inEveryLanguage("NOT_DOWNLOADED")}</div>
</body>
</html>
`;
}

/** The window's colours, as CSS variables. */
export function colors(): string {
  const look = (scheme: string, index: number) =>
    Object.entries(theme).reduce(
      (rules, [name, pair]) => `${rules} --${name}: ${pair[index] ?? ""};`,
      `color-scheme: ${scheme};`,
    );
  const [light, dark] = [look("light", 0), look("dark", 1)];
  return `:root { ${light} }
    :root[data-theme="dark"] { ${dark} }
    @media (prefers-color-scheme: dark) { :root:not([data-theme="light"]) { ${dark} } }`;
}

export function manifest(): string {
  return JSON.stringify({
    name: "Mastermind",
    description: DESCRIPTION,
    start_url: ".",
    display: "standalone",
    background_color: theme.window[0],
    theme_color: theme.window[0],
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  });
}

export async function icons(): Promise<[name: string, content: Uint8Array][]> {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const drawing = readFileSync("../src/mastermind/gui/icon.svg");
  const picture = (value: number) =>
    new Resvg(drawing, { fitTo: { mode: "width", value } }).render().asPng();
  return [
    ["icon.svg", drawing],
    ...ICON_SIZES.map((size): [string, Uint8Array] => [`icon-${size}.png`, picture(size)]),
  ];
}
