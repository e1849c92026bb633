// Headings, logos and cards as real pages style them. `#t` is the element to form, and `then` runs once it has formed.

const mark = (fill = "#e8590c") =>
  `<circle cx="60" cy="60" r="50" fill="${fill}"/><rect x="130" y="20" width="150" height="80" rx="12" fill="#1c7ed6"/>`;
const svgUrl = (body, size = 'viewBox="0 0 300 120"') =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`)}`;
const heading = (style, text = "Harbour lights") => `<h1 id=t style="${style}">${text}</h1>`;
const FONTS = "/node_modules/@fontsource-variable/fraunces";

/** The page around each case, which is 900 by 360. */
export const PAGE_CSS = `body { margin: 0; background: #fff; color: #16181d }
  .hero { position: relative; isolation: isolate; width: 900px; height: 360px; display: grid; place-content: center; place-items: center }
  h1 { margin: 0; font: 800 84px/1.1 sans-serif }`;

/** A case's page. Its field has no shape yet. */
export const pageOf = ({ css = "", html }) => `<style>${css}${PAGE_CSS}
    particle-field { position: absolute; inset: 0; z-index: -1 }
    [data-shape] ~ div #t { opacity: 0 }
    [data-shape] ~ div #t[style*=contents] { color: transparent }
  </style><div class=hero><particle-field hud=none input=none style="opacity: 0"></particle-field><div>${html}</div></div>`;

export const CASES = {
  "plain text": { html: heading("", 'Harbour <em style="color:#e8590c">lights</em>') },
  "small text": { html: heading("font:20px serif", "Sphinx of black quartz, &lt;judge&gt; my vow &amp; go") },
  "gradient text": {
    html: heading("background:linear-gradient(90deg,#e8590c,#7048e8);background-clip:text;color:transparent"),
  },
  "a gradient word": {
    html: heading(
      "",
      'Harbour<br>and <span style="background:linear-gradient(90deg,#e8590c,#7048e8);background-clip:text;color:transparent">lights</span>',
    ),
  },
  "outlined text": { html: heading("-webkit-text-stroke:4px #1c7ed6;color:transparent") },
  "a highlight behind a word": {
    html: heading(
      "",
      'Harbour <mark style="background:#1c7ed6;color:#fff;border-radius:16px;padding:0 12px">lights</mark>',
    ),
  },
  "an underline and generated content": {
    css: '#t::before { content: "# "; color: #e8590c }',
    html: heading("text-decoration:underline 12px #2f9e44", "Harbour"),
  },
  "a first letter, a first line and a long shadow": {
    css: "#t::first-letter { color: #e8590c; font-size: 120px } #t::first-line { color: #1c7ed6 }",
    html: heading("text-shadow:70px 0 #2f9e44", "Harbour<br>lights"),
  },
  "words stacked, all but one transparent": {
    css: "#t span { grid-area: 1/1 }",
    html: heading("display:grid", '<span>Sail</span><span style="opacity:0">Navigate</span>'),
  },
  "a clipped list of words": { html: heading("height:92px;overflow:hidden", "Sail<br>Navigate<br>Moor") },
  "a line clamp": {
    html: heading(
      "width:600px;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:1;overflow:hidden",
      "Harbour lights at the end of the day",
    ),
  },
  "a label for screen readers": {
    html: heading("", 'Harbour<span style="position:absolute;left:-9999px"> home page</span>'),
  },
  "a tilted word": {
    html: heading("", 'Harbour <span style="display:inline-block;rotate:-14deg;color:#e8590c">lights</span>'),
  },
  "a skewed heading in a dimmed, tilted box": {
    html: `<div style="opacity:.5;rotate:6deg;padding:20px">${heading("transform:skew(-20deg)")}</div>`,
  },
  "capitalised, in Turkish": {
    html: `<div lang=tr>${heading("text-transform:capitalize", "izmir ile istanbul")}</div>`,
  },
  "right to left": { html: `<div dir=rtl style="width:700px">${heading("", "שלום עולם!")}</div>` },
  "vertical writing": { html: heading("writing-mode:vertical-rl", "Quay") },
  "display: contents": { html: '<h1><span id=t style="display:contents">Harbour lights</span></h1>' },
  "a phrase that wraps": { html: '<h1 style="width:700px">At sea, <span id=t>the harbour lights</span> shine</h1>' },
  "text in a shadow root": {
    html: heading(
      "",
      '<span><template shadowrootmode=open><b style="color:#e8590c">Harbour</b> <slot></slot></template>lights</span>',
    ),
  },
  "a framework's attributes and a border reset": {
    css: "* { border: 0 solid red; box-sizing: border-box }",
    html: heading(
      "",
      '<my-word @click="go" :class="a" x-on:b="c">Harbour</my-word><!--[--> lights<i style="font-size:0">\u0008</i>',
    ),
  },
  "a variable web font, imported": {
    css: `@import "${FONTS}/index.css";`,
    html: heading("font:italic 640 90px 'Fraunces Variable',sans-serif", "Łódź lights"),
  },
  "a web font with no descriptors": {
    css: "@font-face { font-family: Plain; src: url(/node_modules/@fontsource/dm-mono/files/dm-mono-latin-500-normal.woff2) }",
    html: heading("font:84px Plain"),
  },
  "the font that the field has too": {
    css: "body { --ps-font: monospace }",
    html: heading("font:84px monospace"),
  },
  "a web font in an SVG": {
    css: `@import "${FONTS}/index.css"; text { font: 900 90px "Fraunces Variable" }`,
    html: '<svg id=t width=600 height=140><text y=100 fill="#7048e8">Harbour</text></svg>',
  },
  "a filtered logo": { html: `<img id=t width=500 style="filter:hue-rotate(120deg)" src="${svgUrl(mark())}">` },
  "an SVG file in a square box": { html: `<img id=t width=300 height=300 src="${svgUrl(mark())}">` },
  "object-position": {
    html: `<img id=t width=700 height=120 style="object-fit:contain;object-position:left" src="${svgUrl(mark(), 'width="300" height="120"')}">`,
  },
  "a photograph": { html: '<picture><img id=t width=400 src="/docs/images/galaxy.jpg"></picture>' },
  "a background picture and a mask": {
    html: `<div id=t style="width:500px;height:200px;background:url(/docs/images/word.jpg) center/cover;mask:url('${svgUrl(mark())}') center/contain no-repeat"></div>`,
  },
  "a canvas": {
    html: `<canvas id=t width=200 height=100 style="width:400px"></canvas>
      <script>Object.assign(t.getContext("2d"), { fillStyle: "#d0021b" }).fillRect(20, 20, 160, 60)</script>`,
  },
  "a sprite": {
    html: `<svg width=0 height=0 style="position:absolute"><symbol id=mark viewBox="0 0 300 120">${mark("currentColor")}</symbol></svg>
      <svg id=t width=500 height=200 style="color:#2f9e44"><use href="#mark"/></svg>`,
  },
  "a hidden sprite with a variable": {
    html: `<svg style="display:none"><symbol id=mark viewBox="0 0 300 120">${mark("var(--dot)")}</symbol></svg>
      <svg id=t width=500 height=200 style="--dot:#7048e8"><use xlink:href="#mark"/></svg>`,
  },
  "a gradient that is defined elsewhere": {
    html: `<svg width=0 height=0 style="position:absolute"><linearGradient id=a><stop stop-color="#e8590c"/><stop offset=1 stop-color="#7048e8"/></linearGradient></svg>
      <svg id=t width=500 viewBox="0 0 300 120"><g transform="translate(40 10) scale(.8)">${mark("url(#a)")}</g></svg>`,
  },
  "an inline SVG after a theme switch": {
    css: ".night #t circle { fill: #2f9e44 }",
    html: `<svg id=t width=500 viewBox="0 0 300 120">${mark()}</svg>`,
    then: 'document.documentElement.className = "night"',
  },
  "an inline SVG under a border reset": {
    css: "* { border: 0 solid }",
    html: `<svg id=t width=120 viewBox="0 0 300 120">${mark()}</svg>`,
  },
  "a positioned heading with a maximum width": {
    html: heading("position:absolute;left:60px;top:40px;max-width:60%", "Harbour lights at sea"),
  },
  "a card": {
    html: `<div id=t style="width:420px;padding:24px;border:4px solid #16181d;border-radius:20px;background:#ffe8cc;font:28px sans-serif">
      <b>Berth 12</b><p>Free until noon</p><button style="font:inherit;background:#1c7ed6;color:#fff;border:0;padding:8px 20px">Book</button></div>`,
  },
  "margins that collapse, a list, a table and a form": {
    html: `<section style="font:bold 30px sans-serif"><div id=t><h2 style="margin:20px 0 0">Tides</h2><ol start=3 style="margin:0"><li>High<li>Low</ol>
      <table><tr><td colspan=2>Noon<tr><td>4 m<td>1 m</table><input id=berth style="font:inherit"><input type=checkbox checked><button>Book</button></div></section>
      <script>berth.value = "Berth 12"</script>`,
  },
};
