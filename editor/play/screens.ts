/** Sizes for the game's page, in CSS pixels. The panel scales it down to fit. */
export const SCREENS: readonly { name: string; width: number; height: number }[] = [
  { name: 'Phone, upright', width: 390, height: 844 },
  { name: 'Phone, on its side', width: 844, height: 390 },
  { name: 'Tablet', width: 1024, height: 768 },
  { name: 'Laptop', width: 1366, height: 768 },
  { name: 'Desktop', width: 1920, height: 1080 },
];
