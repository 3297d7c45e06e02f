// Nothing here has more than the one size.
module.exports = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.w;
