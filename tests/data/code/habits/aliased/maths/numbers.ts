export const clamp = (n: number, low: number, high: number) => Math.min(Math.max(n, low), high);
