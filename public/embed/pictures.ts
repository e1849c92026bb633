/** Reads a visitor's picture into a `data:` URL that is small enough to put in a page. */

/** In pixels. The field traces nothing finer. */
const LONGEST_SIDE = 800;

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Rejects with a message for the visitor if `file` is no picture. */
export async function readPicture(file: File): Promise<string> {
  const image = Object.assign(new Image(), { src: await dataUrlOf(file) });
  await image.decode().catch((cause: unknown) => {
    throw new Error(`“${file.name}” is not a picture that this browser can read. Try an SVG, PNG or JPEG.`, { cause });
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  if (file.type === "image/svg+xml" || (scale === 1 && file.type.startsWith("image/"))) return image.src;
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL(file.type === "image/jpeg" ? "image/jpeg" : "image/png");
}
