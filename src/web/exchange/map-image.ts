/** What the page's style sheets may say about a drawing. A file has none of them, so each element carries its own. */
const PAINT = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
  'paint-order',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'text-anchor',
];

/** Enough to read every figure of the larger map. */
const PNG_WIDTH = 4000;

function paintLike(copy: Element, original: Element, inherited?: CSSStyleDeclaration): void {
  const style = getComputedStyle(original);
  copy.removeAttribute('class');
  copy.removeAttribute('style');
  for (const name of PAINT) {
    const value = style.getPropertyValue(name);
    if (value === inherited?.getPropertyValue(name)) copy.removeAttribute(name);
    else copy.setAttribute(name, value);
  }
  if (style.opacity !== '1') copy.setAttribute('opacity', style.opacity);
  [...original.children].forEach((child, index) => {
    const twin = copy.children[index];
    if (twin) paintLike(twin, child, style);
  });
}

/** A drawing on the page as a file that stands alone. */
export function svgOf(drawing: SVGSVGElement): Blob {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  paintLike(copy, drawing);
  const { x, y, width, height } = drawing.viewBox.baseVal;
  const ground = document.createElementNS(drawing.namespaceURI, 'rect');
  const fill = getComputedStyle(drawing).backgroundColor;
  for (const [name, value] of Object.entries({ x, y, width, height, fill, stroke: 'none' }))
    ground.setAttribute(name, String(value));
  copy.prepend(ground);
  copy.setAttribute('width', String(Math.round(width)));
  copy.setAttribute('height', String(Math.round(height)));
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' });
}

export async function pngOf(drawing: SVGSVGElement): Promise<Blob> {
  const { width, height } = drawing.viewBox.baseVal;
  const image = new Image();
  // The page's security policy lets a picture come from a data address, but not from a blob's.
  image.src = `data:image/svg+xml,${encodeURIComponent(await svgOf(drawing).text())}`;
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * height) / width));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
