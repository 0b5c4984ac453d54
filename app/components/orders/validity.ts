/** A ref that has the browser refuse a field, in our words, for as long as there is a fault. */
export function validity(fault: string): (input: HTMLInputElement | null) => void {
  return (input) => input?.setCustomValidity(fault);
}
