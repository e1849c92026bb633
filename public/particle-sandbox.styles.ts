// The element has its size before the wasm arrives, so the page does not shift.
const HOST_STYLES = `
  :host { display: block; width: 100%; height: 100%; min-width: 0; min-height: 0;
    contain: size layout; contain-intrinsic-size: 300px 420px }
  @supports not (contain-intrinsic-size: 1px) {
    :host { contain: layout; overflow: hidden }
    :host::before { content: ""; display: block; height: 420px }
  }
  :host([hidden]) { display: none }
  :host([input~="hover" i]), :host([input~="none" i]) { pointer-events: none }
  :host > [class] { position: absolute; inset: 0; height: auto; border-radius: inherit }
  .failure { display: grid; place-content: center; margin: 0; padding: 24px; background: #060912;
    color: #f3f5fa; font: 14px/1.5 system-ui, sans-serif; text-align: center; overflow-wrap: anywhere }`;

/** A constructed sheet belongs to one document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export function adoptHostStyles(shadow: ShadowRoot): void {
  const { ownerDocument } = shadow;
  let sheet = sheets.get(ownerDocument);
  if (!sheet && ownerDocument.defaultView) {
    sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(HOST_STYLES);
    sheets.set(ownerDocument, sheet);
  }
  if (sheet) shadow.adoptedStyleSheets = [sheet];
}
