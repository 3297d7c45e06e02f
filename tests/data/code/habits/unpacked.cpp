#include <cmath>
#include <complex>
#include <utility>

#define ACROSS first
#define DOWN second

struct Spot { float x, y; };
struct Disc { Spot centre; float radius; };
struct Touch { bool hit = false; Spot at; float depth = 0; };

auto strike(const Disc& disc, Spot p) -> Touch {
    const auto& [centre, radius] = disc;
    const float gap = std::hypot(p.x - centre.x, p.y - centre.y);
    if (gap >= radius) return {};
    return {true, p, radius - gap};
}

bool near(std::complex<double> centre, double radius, std::complex<double> p) { return std::abs(p - centre) < radius; }

bool within(std::pair<double, double> centre, double radius, std::pair<double, double> p) {
    return std::hypot(p.ACROSS - centre.ACROSS, p.DOWN - centre.DOWN) < radius;
}

class Kite {
public:
    bool covers(Spot p) const { return std::fabs(p.x - x_) < hSize_ / 2 && std::fabs(p.y - y_) < vSize_ / 2; }

private:
    float x_, y_, hSize_, vSize_;
};
