const figures = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const wholes = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** To three figures, or whole from a hundred up. */
export function amountText(amount: number): string {
  return (amount < 100 ? figures : wholes).format(amount);
}

/** Only what is certain reads 100%, and only what is impossible reads 0%. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 1e-5) return '<0.001%';
  if (chance > 0.999 && chance < 1 - 1e-12) return '>99.9%';
  return `${amountText(chance * 100)}%`;
}
