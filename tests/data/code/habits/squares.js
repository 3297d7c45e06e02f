// It is a test of squares, or a slip. Nothing in the code says which.
module.exports = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.w;
