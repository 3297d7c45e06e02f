typedef void *Crate;
typedef void *Coin;
typedef struct { double w, h; } CrateData;
typedef struct { double radius; } CoinData;

double crate_width(Crate crate) { return ((CrateData *)crate)->w; }
double crate_height(Crate crate) { return ((CrateData *)crate)->h; }
double coin_radius(Coin coin) { return ((CoinData *)coin)->radius; }

int touches(Crate box, Coin coin, double xB, double yB, double xC, double yC) {
    const double dx = xC - fmax(xB, fmin(xC, xB + crate_width(box)));
    const double dy = yC - fmax(yB, fmin(yC, yB + crate_height(box)));
    return hypot(dx, dy) < coin_radius(coin);
}
