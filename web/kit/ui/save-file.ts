export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  // Safari reads the object URL asynchronously after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
