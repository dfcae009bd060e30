/** Opens the system's share sheet, if there is one. Closing it without sharing is no error. */
export function offerShare(data: ShareData): boolean {
  if (!('canShare' in navigator) || !navigator.canShare(data)) return false;
  navigator.share(data).catch(() => {});
  return true;
}

/** On a phone by the share sheet, since a download can trap an installed iOS app. */
export function handOver(file: File): void {
  if (matchMedia('(pointer: coarse)').matches && offerShare({ files: [file] })) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns whether it worked. Plain HTTP has no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Unlike `file.text()`, this follows a byte order mark. */
export function readText(file: File): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}
