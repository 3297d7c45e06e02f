#include "reader/random_programs.hpp"

namespace graze {
namespace {

using Patterns = Grammar::Patterns;

Patterns with(Patterns first, const Patterns& more) {
    first.insert(first.end(), more.begin(), more.end());
    return first;
}

Patterns sums() {
    return {"($w + $w)", "($w - $w * $n)", "($w * $w)", "(- $w)", "($w % $n)", "($w & $n + $w)", "($w | $w)"};
}
Patterns real_sums() {
    return {"($r + $w)", "($r - $r * $f)", "($w * $r)", "(- $r)", "($r / $n)", "($w / $f)"};
}
Patterns c_conditions() {
    return {"$r < $w", "$w >= $w", "$w == $w", "$r != $r", "!($c)", "$c && $c", "($c || $c && $c)"};
}
Patterns wordy_conditions() {
    return {"$r < $w", "$w >= $w", "$w == $r", "not ($c)", "$c and $c", "($c or $c and $c)"};
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long loops span lines.
Grammar c_family(FormulaLanguage language, const std::string& truth) {
    Grammar made{language};
    made.functions =
        "static double g$#($R r1, $R r2) { int x1 = 3, y1 = -7, x2 = 12, y2 = 5; return $r; }\n"
        "static short h$#(double v) { return (short)(v * 3); }\n"
        "static double f$#(int x1, int y1, float r1, int x2, int y2, double r2) {\n"
        "  $W t = $T($r); t += $T($w); t++; $R u = $T($r);\n"
        "  if ($c) { x1 = (int)(t / $n); } else if ($c) r1 *= 0.1f; else y2 -= h$#(u);\n"
        "  return $r + t / $n + u + g$#((float)$r, (float)$w);\n}\n";
    made.entry = truth +
                 " hit(int x1, int y1, float r1, int x2, int y2, double r2) { return f$#(x1, y1, r1, x2, y2, "
                 "r2) > 0; }";
    made.real_types = {"float", "double"};
    made.literals = {"2", "3", "7", "010", "0x1F", "0xe", "0b101"};
    made.wholes =
        with(sums(), {"($w / $n)", "($w >> $s)", "($w << $s ^ $w)", "(($W)$w)", "((int)$r)", "((short)$r)"});
    made.reals = with(real_sums(),
                      {"((float)$r)", "($r * 0.3f)", "(($c ? $w : $r) / 2)", "($r + 7 / 2)", "($r / $r)"});
    made.conditions = c_conditions();
    const bool is_c_or_cpp = language == FormulaLanguage::c || language == FormulaLanguage::cpp;
    made.with_loops =
        "static double g$#(double v, int n) { double t = 0; for (int i = 0; i < n; i++) { if (t > v) return "
        "i; t += 0.5; } return t; }\n"
        "static double f$#(int x1, int y1, float r1, int x2, int y2, double r2) {\n";
    made.with_loops += is_c_or_cpp
                           ? "  $R v[] = {$D($r), $D($w), 2, $D($r)}; int k[3] = {$i, $i};\n"
                           : "  $R[] v = {$D($r), $D($w), 2, $D($r)}; int[] k = new int[3]; k[0] = $i;\n";
    made.with_loops += "  double u = 0;\n  $L\n  $L\n  $L\n  return u + v[$i] / 3 + k[1] / 2 + x1;\n}\n";
    made.loops = {
        "for (int i = 0; i < 4; i++) { if ($c) continue; u += v[i] / 3 * i; x1 += k[i % 3]; }",
        "for (int i = 0, j = 3; i < 4; j = i++) { v[j] += v[i] / 7; if (v[i] > $r) break; }",
        "for (int i = 3; i >= $i; --i) for (int j = 0; j < i; j += 2) { if (j == k[1]) break; u += g$#(v[j], "
        "i); }",
        "{ int n = $i; while (n < 9) { n += k[n % 3] + 1; if ($c) continue; r1 += 0.1f; u -= r1 / n; } }",
        "{ int n = 0; do { k[n] = (k[n] + $i) % 4; u += v[k[n]]; n++; if ($c) continue; u *= 0.5; } while (n "
        "< $i); }"};
    return made;
}

Grammar c_grammar(FormulaLanguage language) {
    const bool is_c = language == FormulaLanguage::c;
    Grammar made = c_family(language, "int");
    made.tool = is_c ? "gcc" : "g++";
    made.file = is_c ? "main.c" : "main.cpp";
    made.command = made.tool + " -w -ffp-contract=off " + made.file + " -lm -o main && ./main";
    made.program =
        is_c ? "#include <math.h>\n#include <stdlib.h>\n" : "#include <algorithm>\n#include <cmath>\n";
    if (!is_c) {
        made.program += "#include <vector>\n";
        made.loops = with(
            made.loops,
            {"for (auto each : v) u += each / 3; for (int each : {1, k[0], 3}) u += each / 2;",
             "{ std::vector<float> p; for (int i = 0; i <= $i; i++) p.push_back($r); auto q = p; q[0] = 1; "
             "for (size_t i = 0; i < p.size(); ++i) u += p[(i - 1) % p.size()] * i + q.back(); "
             "std::swap(v[0], v[$i]); }"});
    }
    made.program += "#include <stdint.h>\n#include <stdio.h>\n$1\nint main() {\n$2}\n";
    made.print = "printf(\"%.17g\\n\", $1);";
    made.whole_types = {"int",       "short",   "unsigned",           "unsigned char",
                        "long long", "int16_t", "unsigned short int", "signed char"};
    made.literals = with(made.literals, {"5u", "3L"});
    made.wholes = with(made.wholes, {"(($c) + ($w && $r))", "($c ? $w : $w)", "(!$r)", "($w < $w < $n)"});
    made.reals = with(
        made.reals, is_c ? Patterns{"abs($r)", "fabs($r)", "sqrt($r)", "sqrtf($w)", "round($r)", "floorf($r)",
                                    "fmod($r, $n)", "fmin($r, $w)", "fmaxf($r, $r)", "pow($w % 99, 2)"}
                         : Patterns{"std::abs($r * 1.0f)", "std::sqrt($r)", "std::sqrt($w)", "std::round($r)",
                                    "std::floor($w)", "std::fmod($r, $n)", "std::min<double>($r, $w)",
                                    "std::max<int>($r, $r)", "std::pow($w % 99, 2)", "static_cast<short>($r)",
                                    "std::clamp<float>($r, -2, $n)"});
    return made;
}

Grammar csharp_grammar() {
    Grammar made = c_family(FormulaLanguage::csharp, "bool");
    made.tool = "mcs";
    made.loops.emplace_back("foreach (var each in v) { if ($c) break; u += each / v.Length; }");
    made.file = "main.cs";
    made.command = "mcs -warn:0 main.cs >&2 && mono -O=float32 main.exe";
    made.program = "using System;\nclass Program {\n$1\nstatic void Main() {\n$2}\n}\n";
    made.print =
        "Console.WriteLine(($1).ToString(\"G17\", System.Globalization.CultureInfo.InvariantCulture));";
    made.whole_types = {"int", "short", "uint", "byte", "sbyte", "long", "ushort"};
    made.wholes = with(made.wholes, {"Math.Abs($w + $w)", "Math.Max($w + $w, $w + $w)"});
    made.reals = with(made.reals, {"Math.Round((double)$r)", "Math.Sqrt($r)", "Math.Min($r, $r)",
                                   "Math.Abs($r)", "Math.Floor((double)$w)", "($r % $n)"});
    return made;
}

Grammar java_grammar() {
    Grammar made = c_family(FormulaLanguage::java, "boolean");
    made.tool = "javac";
    made.loops.emplace_back(
        "for (double each : new int[] {k[0], 5, k.length}) { if ($c) break; u += each / 2; }");
    made.file = "Main.java";
    made.command = "java -XX:TieredStopAtLevel=1 Main.java";
    made.program = "public class Main {\n$1\npublic static void main(String[] words) {\n$2}\n}\n";
    made.print = "System.out.println($1);";
    made.defines_overflow = true;
    made.whole_types = {"int", "short", "byte", "long"};
    made.literals = with(made.literals, {"3L", "0xFFFFFFFE", "1_000_000"});
    made.wholes = with(made.wholes, {"Math.abs($w)", "Math.round($r)", "Math.floorMod($w, $n)",
                                     "Math.floorDiv($w, $n)", "($c ? $w : $w)"});
    made.reals = with(made.reals, {"Math.rint($r)", "Math.sqrt($r)", "Math.min($r, $w)", "Math.max($r, $r)",
                                   "Math.signum($r)", "Math.floor($w)", "($r % $n)"});
    return made;
}

Grammar javascript_grammar() {
    return {
        FormulaLanguage::javascript,
        "node",
        "main.js",
        "node main.js",
        "function g$#(r1, r2) { const x1 = 3, y1 = -7, x2 = 12, y2 = 5; if ($c) return $r; if ($c) return "
        "null; }\n"
        "function f$#(x1, y1, r1, x2, y2, r2) {\n  let t = $w, u;\n  t++;\n"
        "  if ($c) { let t = $r; u = t; } else if ($c) r1 %= $n;\n"
        "  if (u === undefined || x1 == null) u = $w;\n  return $r + t / $n + u + (g$#($r, $w) || 1);\n}\n",
        "function hit(x1, y1, r1, x2, y2, r2) { return f$#(x1, y1, r1, x2, y2, r2) > 0; }",
        "$1\n$2",
        "console.log(String($1));",
        false,
        true,
        {},
        {},
        {"2", "3", "010", "09", "0x1F", "0o17"},
        with(sums(), {"($r | 0)", "($r >> $s)", "($w << $s ^ $w)", "Math.round($r)", "(($c) + ($c))",
                      "($w && $w)", "Math.trunc($r)"}),
        with(real_sums(),
             {"($w / $w)", "($r % $r)", "Math.sqrt($r)", "Math.min($r, $r)", "Math.max($r, $w, $r)",
              "Math.sign($r)", "(($w % 99 / 4) ** 2)", "($c ? $r : $w)", "($r || $r)"}),
        with(c_conditions(), {"$w === $w", "($c) === $w", "($c) == $w", "$w < $w < $n", "!$r"}),
        "function g$#(v, n) { let t; if (n > 1) t = v; return t === undefined ? -1 : t; }\n"
        "function f$#(x1, y1, r1, x2, y2, r2) {\n  const v = [$r, $w, 2, $r], k = [$i, $i, 1];\n  let u = "
        "0;\n  $L\n  $L\n  $L\n"
        "  return u + v[$i] + v.length + x1;\n}\n",
        {"for (let i = 0; i <= v.length; i++) { if ($c) continue; u += v[i] || 7; x1 += k[i % 3]; }",
         "for (var i = 0, j = 3; i < 4; j = i++) { let t; if (v[i] > $r) t = i; u += t === undefined ? j : "
         "g$#(v[j], 3 - i); } u += i;",
         "for (const each of v) { if (v.length < 6) v.push(each / 2); if ($c) break; u += each; }",
         "{ const w = v; w[$i + 3] = $r; u += (v[-1] || 1) + (v[0.5] || 2); [v[0], v[$i]] = [v[$i], v[0]]; }",
         "{ const p = [{x: $r, y: 1}, {x: 2, y: $w}]; for (let i = 0; i < 2; i++) { const q = p[i + 1] || "
         "p[0]; u += q.x - p[i].y; } }",
         "{ let n = $i; do { n++; if ($c) continue; r1 += 0.1; u -= r1 / n; } while (n < 3); }"}};
}

Grammar python_grammar() {
    return {
        FormulaLanguage::python,
        "python3",
        "main.py",
        "python3 main.py",
        "def g$#(r1: int, r2):\n    x1, y1, x2, y2 = 3, -7, 12, 5\n    if $c or $c:\n        return $r\n"
        "def f$#(x1, y1, r1, x2, y2, r2):\n    t: int = $r\n    if $c or $c:\n        u = $w\n    elif $c:\n "
        "       u = None\n"
        "    x1, y1, x2 = $w, x2, y1\n    v = g$#($r, $w)\n    if v is None:\n        v = 1\n    return $r + "
        "t / $n + u + v\n",
        "def hit(x1, y1, r1, x2, y2, r2):\n    return f$#(x1, y1, r1, x2, y2, r2) > 0\n",
        "import math\n$1\n$2",
        "try: print(float($1))\nexcept Exception: print('error')",
        true,
        false,
        {},
        {},
        {"2", "3", "0o17", "0x1F", "1_000"},
        with(sums(), {"($w // $n)", "($w % -$n)", "($w >> $s)", "($w << $s ^ $w)", "round($r)", "int($r)",
                      "math.floor($r)", "(($c) + ($c))", "($w or $w)"}),
        with(real_sums(),
             {"($w / $n)", "($r // $f)", "($r % $f)", "($r / $r)", "math.fmod($w, $n)", "math.sqrt($r + 9)",
              "min($r, $w)", "abs($r)", "(($w % 99 / 4) ** 2)", "($r if $c else $w)"}),
        with(wordy_conditions(), {"$w < $r <= $w", "not $w < $r", "$w & $n == $w"}),
        "def g$#(v, n):\n    for i in range(n):\n        last = v[i]\n    return last\n"
        "def f$#(x1, y1, r1, x2, y2, r2):\n    v, k, u = [$r, $w, 2, $r], [$i, $i, 1], 0.0\n    $L\n    $L\n "
        "   $L\n    return u + v[$i - 2] + len(v) + x1\n",
        {"for i in range(len(v)):\n        if $c: continue\n        u += v[i - 1] / 2 + x1 / 2\n        x1 = "
         "k[i % 3] + i\n    u += i",
         "for i in range(3, $i - 2, -2):\n        u = u / 2 + g$#(v, i + 2)\n        u = int(u)",
         "for i, (p, q) in enumerate(zip(v, v[1:] + v[:1])):\n        if p > $r: break\n        u += i * p - "
         "q",
         "w = v\n    w.append($r)\n    v[k[0] + $i], v[0] = v[0], v[int(r1) % 4]",
         "u += max(p * 2 for p in v if p != 2) - min([p // 3 for p in k[$i:]] + [$n]) + sum(k) + any(p > $r "
         "for p in reversed(v))",
         "n = $i\n    while n < 6 and k:\n        n += 1\n        if $c: continue\n        u -= [(1, $r), "
         "(n, 2)][n % 2][1] + v[n // 2]"}};
}

Grammar lua_grammar() {
    return {
        FormulaLanguage::lua,
        "lua5.4",
        "main.lua",
        "lua5.4 main.lua",
        "function g$#(r1, r2)\n  local x1, y1, x2, y2 = 3, -7, 12, 5\n  if $c then return $r end\nend\n"
        "function f$#(x1, y1, r1, x2, y2, r2)\n  local t = $w\n  local u\n  if $c or $c then local t = $r u "
        "= t elseif $c then u = 0 end\n"
        "  if not u or x1 == nil then t = t + 1 end\n  return $r + t / $n + u + (g$#($r, $w) or 1)\nend\n",
        "function hit(x1, y1, r1, x2, y2, r2) return f$#(x1, y1, r1, x2, y2, r2) > 0 end",
        "$1\n$2",
        "do local ok, v = pcall(function() return $1 end) print(ok and string.format('%.17g', v) or 'error') "
        "end",
        true,
        true,
        {},
        {},
        {"2", "3", "010", "0x1F"},
        with(sums(), {"($w // $n)", "($w % -$n)", "math.abs($w)", "math.max($w, $w)", "($w and $w)"}),
        with(real_sums(), {"($w / $w)", "($r // $f)", "($r % $f)", "math.fmod($r, $n)", "math.sqrt($r)",
                           "math.min($r, $w)", "math.floor($r)", "(- $r ^ 2)", "($c and $r or $w)"}),
        with(wordy_conditions(), {"$w ~= $w", "not $w", "($c) == $w", "$w & $n == $w"}),
        "function g$#(v, n) local t if n > 1 then t = v end return t or -1 end\n"
        "function f$#(x1, y1, r1, x2, y2, r2)\n  local v, k, u = {$r, $w, 2, $r}, {$i, $i, 1}, 0\n  $L\n  "
        "$L\n  $L\n  return u + v[$i + 1] + #v + x1\nend\n",
        {"for i = 0, #v + 1 do u = u + (v[i] or 7) + g$#(i, 3 - i) if $c then break end end",
         "for t = 1, $i - 2, -0.3 do u = u + t t = 9 x1 = x1 + k[2] end",
         "for i, each in ipairs(v) do if #v < 6 then table.insert(v, each / 2) end u = u + i * each end",
         "do local w = v w[#w + 1] = $r v[1], v[2] = v[2], v[1] u = u + v[k[1] + k[2] + 1] end",
         "do local p = {{x = $r, y = 1}, {x = 2, y = $w}} for i = 1, #p do local q = p[i + 1] or p[1] u = u "
         "+ q.x - p[i].y end end",
         "do local n = $i repeat local m = n + 1 n = m u = u - r1 / n until m > 2 while n < 5 do n = n + 2 u "
         "= u + n // 2 end end"}};
}

/// Godot 3 takes min and clamp in float32, and Godot 4 does not, so they get numbers that both hold.
Grammar gdscript_grammar() {
    return {FormulaLanguage::gdscript,
            "godot3-server",
            "main.gd",
            "HOME=. godot3-server --script main.gd | sed -n 's/^= //p'",
            "func g$#(r1: float, r2: float) -> int:\n\tvar x1 = 3\n\tvar y1 = -7\n\tvar x2 = 12\n\tvar y2 = "
            "5\n\treturn int($r)\n"
            "func f$#(x1, y1, r1, x2, y2, r2):\n\tvar t: int = $r\n\tvar u: float = $w\n\tif $c:\n\t\tx1 = t "
            "/ $n\n\telif $c:\n\t\tr1 *= 0.25\n"
            "\treturn $r + t / $n + u / $n + g$#($r, $w) / 2\n",
            "func hit(x1: int, y1: int, r1: float, x2: int, y2: int, r2: float):\n\treturn f$#(x1, y1, r1, "
            "x2, y2, r2) > 0\n",
            "extends SceneTree\n$1\nfunc _init():\n$2\tquit()\n",
            "\tprint('= %.16f' % float($1))",
            false,
            false,
            {},
            {},
            {"2", "3", "010", "0x1F"},
            with(sums(), {"($w / $n)", "int($r)", "posmod($w, $n)", "int($c)"}),
            with(real_sums(), {"($r + 1 / 2)", "fmod($r, $n)", "fposmod($r, $n)", "sqrt(abs($r))",
                               "min(r1, r2)", "clamp(r1, r2, $f)", "round($r)", "pow($w, 2)",
                               "($r if $c else $w)", "(abs($w) / 2 + $r)", "Vector2($r, $w).length_squared()",
                               "Vector2($w, $w).distance_to(Vector2($r, $f))", "((Vector2($w, $r) * $f).y)"}),
            with(wordy_conditions(), {"! $w < $r", "$c && $c", "$w & $n == $w"}),
            "func f$#(x1, y1, r1, x2, y2, r2):\n\tvar v = [$r, $w, 2, $r]\n\tvar k = [$i, $i]\n\tvar u = "
            "0\n\tvar n = 0\n\t$L\n\t$L\n\t$L\n\treturn u + v[$i - 2] / 3 + v.size() + x1\n",
            {"for i in range(len(v)):\n\t\tif $c:\n\t\t\tcontinue\n\t\tu = u / 2 + v[i - 1] / 2\n\t\tx1 = "
             "k[i % 2] + i",
             "for i in k.size() + $i:\n\t\tv.append(i / 2)\n\t\tk[0] += i",
             "for p in [Vector2($r, 0.1), Vector2(1, $w)]:\n\t\tu += p.cross(Vector2(0.25, 2))\n\t\tif "
             "$c:\n\t\t\tbreak",
             "n = $i\n\twhile n < 4:\n\t\tu -= v[n] / 2\n\t\tn += 1"}};
}
// NOLINTEND(bugprone-suspicious-missing-comma)

class Writer {
public:
    Writer(const Grammar& grammar, int number, Dice& dice)
        : grammar_(grammar), number_(number), dice_(dice) {}

    std::string expand(const std::string& pattern, int depth) {
        std::string text;
        for (std::size_t at = 0; at < pattern.size(); ++at)
            text += pattern[at] == '$' ? filled(pattern[++at], depth) : std::string(1, pattern[at]);
        return text;
    }

private:
    std::string pick(const Patterns& all) { return all[dice_.whole(0, static_cast<int>(all.size()) - 1)]; }

    std::string filled(char letter, int depth) {
        const bool is_leaf = depth >= 2 || (depth > 0 && dice_.whole(0, 3) == 0);
        switch (letter) {
            case '#': return std::to_string(number_);
            case 'w':
                return is_leaf ? pick({"x1", "y1", "x2", "y2"}) : expand(pick(grammar_.wholes), depth + 1);
            case 'r': return is_leaf ? pick({"r1", "r2"}) : expand(pick(grammar_.reals), depth + 1);
            case 'c':
                return expand(depth >= 2 ? grammar_.conditions[0] : pick(grammar_.conditions), depth + 1);
            case 'n': return pick(grammar_.literals);
            case 'i': return pick({"0", "1", "2", "3"});
            case 'L': return expand(pick(grammar_.loops), 0);
            case 'D': return "(" + declared_ + ")";
            case 's': return pick({"1", "2", "7"});
            case 'f':
                return grammar_.language == FormulaLanguage::gdscript ? pick({"0.5", "2.5"})
                                                                      : pick({"0.5", "0.1", "2.5", "3e-1"});
            case 'W':
            case 'R': {
                std::string type = pick(letter == 'W' ? grammar_.whole_types : grammar_.real_types);
                if (depth == 0) declared_ = type;
                return type;
            }
            // A cast to the type last declared, which C# and Java ask for.
            default: return grammar_.tool == "mcs" || grammar_.tool == "javac" ? "(" + declared_ + ")" : "";
        }
    }

    const Grammar& grammar_;
    int number_;
    Dice& dice_;
    std::string declared_;
};

}  // namespace

std::vector<Grammar> grammars() {
    return {c_grammar(FormulaLanguage::c),
            c_grammar(FormulaLanguage::cpp),
            csharp_grammar(),
            java_grammar(),
            javascript_grammar(),
            python_grammar(),
            lua_grammar(),
            gdscript_grammar()};
}

std::string written_out(const Grammar& grammar, const std::string& pattern, int number, Dice& dice) {
    return Writer(grammar, number, dice).expand(pattern, 0);
}

}  // namespace graze
