/** Ignores all but the first click or tap of a double one, and then submits no form either. */
export function onSingleClick(button: HTMLElement, action?: () => void): void {
  button.addEventListener("click", (event) => {
    if (event.detail > 1) event.preventDefault();
    else action?.();
  });
}
