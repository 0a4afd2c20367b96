import { type ComponentChild, render } from "preact";

export interface RasterImage {
  /** A `data:` URL, since the content security policy does not allow `blob:` images. */
  readonly dataUrl: string;
  readonly file: File;
}

/** Renders an SVG `drawing` to a PNG, which messaging apps accept. The drawing must not depend on a stylesheet. */
export async function rasterizeSvg(
  drawing: ComponentChild,
  size: { readonly width: number; readonly height: number },
  name: string,
): Promise<RasterImage> {
  const container = document.createElement("div");
  render(drawing, container);
  const markup = new XMLSerializer().serializeToString(container.firstChild ?? container);
  render(null, container);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(markup)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error(`canvas.toBlob returned null for ${name}`);
  return { dataUrl: canvas.toDataURL(), file: new File([blob], name, { type: blob.type }) };
}
