/** Says whether it worked. A Perto reached by plain HTTP has no clipboard API, so it gets the old command. */
export async function copyText(text: string): Promise<boolean> {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isCopied;
}
