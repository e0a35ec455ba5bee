#include "core/export/formats/latex_text.hpp"

#include "core/base/format.hpp"
#include "core/export/characters.hpp"

#include <algorithm>
#include <map>
#include <span>

namespace pixelstep::art {
namespace {

using Characters = std::span<const Character>;

// clang-format off
const std::map<char32_t, std::string_view> textSymbols{
    {U'#', R"(\#)"}, {U'$', R"(\$)"}, {U'%', R"(\%)"}, {U'&', R"(\&)"}, {U'_', R"(\_)"}, {U'{', R"(\{)"},
    {U'}', R"(\})"}, {U'[', "{[}"}, {U']', "{]}"}, {U'*', "{*}"}, {U'\\', R"(\textbackslash{})"},
    {U'~', R"(\textasciitilde{})"}, {U'^', R"(\textasciicircum{})"}, {U'<', R"(\textless{})"},
    {U'>', R"(\textgreater{})"}, {U'|', R"(\textbar{})"}, {U'"', R"(\textquotedbl{})"},
    {U'`', R"(\textasciigrave{})"}, {U'‘', "{`}"}, {U'’', "{'}"}, {U'“', "{``}"}, {U'”', "{''}"}, {U'„', "{,,}"},
    {U'–', "{--}"}, {U'—', "{---}"}, {U'…', R"(\dots{})"}, {U'•', R"(\textbullet{})"}, {U'°', R"(\textdegree{})"},
    {U'€', R"(\texteuro{})"}, {U'™', R"(\texttrademark{})"}, {0xA0, "~"}, {0xAD, ""}, {0x2009, R"(\,)"},
    {0x202F, R"(\,)"}, {0x200B, ""}, {0xFEFF, ""}};

const std::map<char32_t, std::string_view> mathSymbols{
    {U'−', "-"}, {U'±', R"(\pm)"}, {U'·', R"(\cdot)"}, {U'×', R"(\times)"}, {U'÷', R"(\div)"}, {U'′', "'"},
    {U'″', "''"}, {U'½', R"(\frac{1}{2})"}, {U'¼', R"(\frac{1}{4})"}, {U'¾', R"(\frac{3}{4})"},
    {U'⅓', R"(\frac{1}{3})"}, {U'⅔', R"(\frac{2}{3})"}, {U'←', R"(\leftarrow)"}, {U'→', R"(\rightarrow)"},
    {U'↑', R"(\uparrow)"}, {U'↓', R"(\downarrow)"}, {U'↔', R"(\leftrightarrow)"}, {U'⇒', R"(\Rightarrow)"},
    {U'↦', R"(\mapsto)"}, {U'√', R"(\surd)"}, {U'≈', R"(\approx)"}, {U'≠', R"(\neq)"}, {U'≤', R"(\leq)"},
    {U'≥', R"(\geq)"}, {U'≡', R"(\equiv)"}, {U'⌈', R"(\lceil)"}, {U'⌉', R"(\rceil)"}, {U'⌊', R"(\lfloor)"},
    {U'⌋', R"(\rfloor)"}, {U'∞', R"(\infty)"}, {U'∈', R"(\in)"}, {U'∧', R"(\wedge)"}, {U'∨', R"(\vee)"},
    {U'∩', R"(\cap)"}, {U'∪', R"(\cup)"}, {U'∘', R"(\circ)"}, {U'⊥', R"(\perp)"}, {U'∥', R"(\parallel)"},
    {U'‖', R"(\|)"}, {U'∂', R"(\partial)"}, {U'∇', R"(\nabla)"}, {U'∑', R"(\Sigma)"}, {U'∆', R"(\Delta)"},
    {U'α', R"(\alpha)"}, {U'β', R"(\beta)"}, {U'γ', R"(\gamma)"}, {U'δ', R"(\delta)"}, {U'ε', R"(\varepsilon)"},
    {U'ζ', R"(\zeta)"}, {U'η', R"(\eta)"}, {U'θ', R"(\theta)"}, {U'ι', R"(\iota)"}, {U'κ', R"(\kappa)"},
    {U'λ', R"(\lambda)"}, {U'μ', R"(\mu)"}, {U'ν', R"(\nu)"}, {U'ξ', R"(\xi)"}, {U'π', R"(\pi)"},
    {U'ρ', R"(\rho)"}, {U'σ', R"(\sigma)"}, {U'τ', R"(\tau)"}, {U'υ', R"(\upsilon)"}, {U'φ', R"(\varphi)"},
    {U'χ', R"(\chi)"}, {U'ψ', R"(\psi)"}, {U'ω', R"(\omega)"}, {U'Γ', R"(\Gamma)"}, {U'Δ', R"(\Delta)"},
    {U'Θ', R"(\Theta)"}, {U'Λ', R"(\Lambda)"}, {U'Ξ', R"(\Xi)"}, {U'Π', R"(\Pi)"}, {U'Σ', R"(\Sigma)"},
    {U'Φ', R"(\Phi)"}, {U'Ψ', R"(\Psi)"}, {U'Ω', R"(\Omega)"}};
// clang-format on

struct Script {
  std::string_view command;
  std::u32string_view codes;
  std::string_view plain;

  bool has(const Character& character) const { return codes.contains(character.code); }
};

constexpr Script subscripts{R"(\textsubscript{)", U"₀₁₂₃₄₅₆₇₈₉₊₋ₐₑᵢⱼₖₗₘₙₚᵣₛₜᵤᵥₓ", "0123456789+-aeijklmnprstuvx"};
constexpr Script superscripts{R"(\textsuperscript{)", U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁱⁿᵀ", "0123456789+-inT"};

bool isDigit(const Character& character) { return character.code >= U'0' && character.code <= U'9'; }

std::size_t runOf(Characters rest, const auto& belongs) {
  return static_cast<std::size_t>(std::ranges::find_if_not(rest, belongs) - rest.begin());
}

std::string single(const Character& character) {
  if (const auto found = textSymbols.find(character.code); found != textSymbols.end())
    return std::string(found->second);
  if (const auto found = mathSymbols.find(character.code); found != mathSymbols.end())
    return formatted("${}$", found->second);
  const bool latin = character.code < 0x180 && !std::u32string_view(U"ĦħĸĿŀŉŊŋŦŧſ").contains(character.code);
  return latin || std::u32string_view(U"ȘșȚț").contains(character.code)
             ? std::string(character.bytes)
             : formatted("{{[U+{:04X}]}}", static_cast<std::uint32_t>(character.code));
}

/// The length of the fraction at `at`, or 0. In 2.5/3, x/2/3 or 3/4², stacking two numbers would change the meaning.
std::size_t fractionAt(Characters all, std::size_t at) {
  const auto binds = [](const Character& next) {
    return isDigit(next) || next.code == U'/' || (next.code >= U'A' && next.code <= U'z') || superscripts.has(next);
  };
  if (at > 0 && (binds(all[at - 1]) || all[at - 1].code == U'.' || all[at - 1].code == U'√')) return 0;
  const std::size_t slash = at + runOf(all.subspan(at), isDigit);
  if (slash == at || slash == all.size() || all[slash].code != U'/') return 0;
  const std::size_t end = slash + 1 + runOf(all.subspan(slash + 1), isDigit);
  const bool decimal = end + 1 < all.size() && all[end].code == U'.' && isDigit(all[end + 1]);
  return end == slash + 1 || decimal || (end < all.size() && all[end].code != U']' && binds(all[end])) ? 0 : end - at;
}

std::string escaped(std::string_view text, bool stacksFractions) {
  constexpr std::size_t longestLine = 2000; // TeX reads a line into a buffer of fixed size
  const std::vector<Character> characters = charactersOf(text);
  const Characters all(characters);
  std::string out;
  std::size_t lineStart = 0;
  for (std::size_t i = 0, length = 1; i < all.size(); i += length) {
    const Script& script = subscripts.has(all[i]) ? subscripts : superscripts;
    length = stacksFractions ? fractionAt(all, i) : 0;
    if (length > 0) {
      out += R"($\frac{)";
      for (const Character& part : all.subspan(i, length)) out += part.code == U'/' ? "}{" : part.bytes;
      out += "}$";
    } else if (script.has(all[i])) {
      length = runOf(all.subspan(i), [&](const Character& next) { return script.has(next); });
      out += script.command;
      for (const Character& part : all.subspan(i, length)) {
        const char plain = script.plain[script.codes.find(part.code)];
        out += plain == '-' ? "$-$" : std::string(1, plain);
      }
      out += '}';
    } else {
      length = 1;
      const bool repeats = i > 0 && all[i - 1].code == all[i].code;
      if (repeats && std::u32string_view(U"-,'").contains(all[i].code)) out += "{}"; // not a ligature
      out += all[i].code == U' ' && (repeats || i == 0) ? "~" : single(all[i]);
    }
    if (out.size() - lineStart > longestLine) lineStart = (out += "%\n{}").size();
  }
  return out;
}

std::string preamble(std::string_view packages, std::string_view page) {
  return formatted(R"(\documentclass{{article}}
\usepackage[T1]{{fontenc}}
\usepackage[utf8]{{inputenc}}
\usepackage{{textcomp,mathptmx,courier,{}}}
\usepackage[scaled=0.95]{{helvet}}
\usepackage[{}]{{geometry}}
\setlength{{\parindent}}{{0pt}}
\begin{{document}}
)",
                   packages, page);
}

} // namespace

std::string latexText(std::string_view text) { return escaped(text, false); }

std::string latexNumbers(std::string_view text) { return escaped(text, true); }

LatexWrapper LatexWrapper::document(std::string_view packages, std::string_view page) {
  return {preamble(packages, page), "\\end{document}\n"};
}

LatexWrapper LatexWrapper::includable(std::string_view packages, std::string_view page) {
  // \begin{document} switches \@nodocument off.
  return {"% Compile this with pdflatex, or \\input it into a document.\n" + fragment(packages).opening +
              R"(\expandafter\ifx\csname @nodocument\endcsname\relax\def\pixelstepend{}\else)"
              "\n" +
              preamble(packages, page) +
              R"(\def\pixelstepend{\end{document}}\fi)"
              "\n",
          "\\pixelstepend\n"};
}

LatexWrapper LatexWrapper::fragment(std::string_view packages) {
  return {formatted("% It needs \\usepackage[T1]{{fontenc}} and \\usepackage{{{}}}.\n", packages), ""};
}

} // namespace pixelstep::art
