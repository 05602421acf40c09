/** The system's dialog for opening files. Empty when it is dismissed. */
export function chooseFiles(options: { accept: string; multiple?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options });
  return new Promise((resolve) => {
    for (const type of ['change', 'cancel'])
      input.addEventListener(type, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}
