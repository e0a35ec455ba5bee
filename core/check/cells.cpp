#include "core/check/cells.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace pixelstep::grading {
namespace {

/// "" for a word that says nothing.
std::string usualWord(const std::string& word) {
  static const std::map<std::string_view, std::string_view> usual{
      {"e", "straight"},  {"east", "straight"}, {"n", "straight"},      {"north", "straight"},
      {"s", "straight"},  {"w", "straight"},    {"south", "straight"},  {"ne", "diagonal"},
      {"se", "diagonal"}, {"nw", "diagonal"},   {"sw", "diagonal"},     {"diag", "diagonal"},
      {"inside", "in"},   {"outside", "out"},   {"accepted", "accept"}, {"rejected", "reject"},
      {"l", "left"},      {"r", "right"},       {"t", "top"},           {"b", "bottom"},
      {"tie", ""},        {"to", ""},           {"none", ""},           {"p1", ""},
      {"p2", ""}};
  const auto found = usual.find(word);
  return found == usual.end() ? word : std::string(found->second);
}

bool isBookWord(std::string_view word) {
  static constexpr std::array words{"straight", "diagonal", "in",    "out", "accept",
                                    "reject",   "left",     "right", "top", "bottom"};
  return std::ranges::contains(words, word);
}

/// With #rrggbb as three numbers.
Tokens contentOf(std::string_view cell, bool decimalComma = false) {
  Tokens content;
  for (Token& token : tokensOf(cell, decimalComma)) {
    unsigned rgb = 0;
    const char* end = token.text.data() + token.text.size();
    if (token.text.size() == 7 && token.text[0] == '#' && std::from_chars(&token.text[1], end, rgb, 16).ptr == end)
      for (std::size_t c = 0; c < 3; ++c) content.push_back(Token::of(Color{rgb}.channel(c)));
    else
      content.push_back(std::move(token));
  }
  return content;
}

/// A lone letter is a direction or a side only in a column that has such words; elsewhere it names a vertex.
std::vector<std::string> wordsOf(const Tokens& tokens, const Vocabulary* vocabulary) {
  std::vector<std::string> words;
  for (const Token& token : onlyKind(tokens, Token::Kind::Word)) {
    const bool isName = token.text.size() <= 2 && (vocabulary == nullptr || vocabulary->contains(token.text));
    std::string word = isName && !usualWord(token.text).empty() ? token.text : usualWord(token.text);
    // "Both inside" is only a reason, beside a verdict.
    const bool isReason = (word == "in" || word == "out") && vocabulary != nullptr && !vocabulary->contains("in") &&
                          !vocabulary->contains("out");
    if (!word.empty() && !isReason && (vocabulary == nullptr || vocabulary->contains(word) || isBookWord(word)))
      words.push_back(std::move(word));
  }
  return words;
}

/// Pixelstep's own text has been rounded too, where it has four places or more.
bool sameNumbers(const Tokens& typed, const Tokens& wanted, Leeway leeway) {
  return std::ranges::equal(typed, wanted, [&](Token one, const Token& other) {
    if (other.slack <= 5.1e-5 && one.slack > 0) one.slack += other.slack;
    return agrees(one, Number::inexact(other.value), leeway);
  });
}

bool sameNumber(std::string_view cell, const Number& wanted, Leeway leeway) {
  if (const std::optional<Token> number = numberIn(cell); number && agrees(*number, wanted, leeway)) return true;
  // 1,234 and 1 234 may have their thousands marked.
  const std::optional<Fraction> whole = wanted.isWhole() ? wanted.asFraction() : std::nullopt;
  return whole && replaced(replaced(std::string(cell), " ", ","), ".", ",") == withThousands(whole->numerator);
}

/// By hand, cos 45 and cos(45) are in degrees, where nobody writes ten radians or more.
std::string withDegrees(std::string text) {
  for (const std::string name : {"cos", "sin"}) {
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1)) {
      const std::size_t after = at + name.size();
      const std::size_t start = std::min(text.find_first_not_of(" (-", after), text.size());
      const std::size_t end = std::min(text.find_first_not_of("0123456789.", start), text.size());
      const std::string_view rest = std::string_view(text).substr(end);
      if (end == start) continue;
      if (text.find('(', after) >= start) {
        const bool hasUnit = rest.starts_with("°") || rest.starts_with("deg");
        const std::size_t unit = hasUnit ? (rest.starts_with('d') ? 3 : std::string_view("°").size()) : 0;
        text.replace(end, unit, "°)").insert(text.find_first_not_of(' ', after), "(");
        text.erase(after, text.find('(', after) - after);
      } else if (rest.starts_with(')') && std::min(end, text.find('.', start)) - start >= 2) {
        text.insert(end, "°");
      }
    }
  }
  return text;
}

bool saysThereIsNoValue(std::string_view cell) {
  static constexpr std::array words{"inf", "infinity", "infinite", "∞", "undefined", "undef", "parallel", "nan"};
  const std::string_view unsignedText = cell.substr(std::min(cell.size(), cell.find_first_not_of("+- ")));
  return isBlank(cell) || cell.ends_with("/0") || std::ranges::contains(words, unsignedText);
}

std::optional<Token> expressionIn(const std::string& text) {
  if (text.size() > 200 || (!text.contains("cos") && !text.contains("sin") && !text.contains("sqrt")))
    return std::nullopt;
  try {
    return Token{Token::Kind::Number, text, parseNumber(withDegrees(text)).toDouble(), 1e-9};
  } catch (const InputError&) {
    return std::nullopt;
  }
}

} // namespace

bool isBlank(std::string_view cell) {
  return cell.find_first_not_of(" -_.?:=") == std::string_view::npos || cell == "n/a" || cell == "none" ||
         cell == "nil";
}

std::optional<Token> numberIn(std::string_view cell) {
  if (const std::size_t sign = cell.find_first_of("<>");
      sign != std::string_view::npos && trimmed(cell.substr(cell.find_last_of("<>=") + 1)) == "0")
    cell = cell.substr(0, sign);
  std::string text(trimmed(cell.substr(cell.rfind('=') + 1)));
  if (text.starts_with("- ")) text = "-" + std::string(trimmed(std::string_view(text).substr(1)));
  // Spreadsheets can write −3 as (3) or 3-.
  const bool hasAccountSign = (text.starts_with('(') && text.ends_with(')')) || text.ends_with('-');
  if (hasAccountSign && text.size() > 1 &&
      text.find_first_not_of("0123456789.", text[0] == '(' ? 1 : 0) == text.size() - 1)
    text = "-" + replaced(text.substr(0, text.size() - 1), "(", "");
  if (std::optional<Token> value = expressionIn(text)) return value;

  Tokens tokens = tokensOf(replaced(replaced(text, " /", "/"), "/ ", "/"), true);
  std::erase_if(tokens, [](const Token& token) { return token.text.empty(); });
  if (tokens.empty() || !std::ranges::all_of(tokens, &Token::isNumber)) return std::nullopt;
  if (tokens.size() == 1) return tokens[0];
  const Token& part = tokens[1];
  if (text != tokens[0].text + " " + part.text || tokens[0].slack > 0 || tokens[0].text.contains('/') ||
      !part.text.contains('/') || part.value <= 0 || part.value >= 1)
    return std::nullopt;
  return Token{Token::Kind::Number, text, tokens[0].value + std::copysign(part.value, tokens[0].value)};
}

std::optional<std::array<std::string, 2>> pairIn(std::string_view cell) {
  cell.remove_prefix(cell.rfind('=') + 1);
  for (const bool decimalComma : {false, true}) {
    const Tokens numbers = onlyKind(tokensOf(cell, decimalComma), Token::Kind::Number);
    if (numbers.size() == 2) return std::array{numbers[0].text, numbers[1].text};
  }
  return std::nullopt;
}

bool isNumeric(std::string_view cell) {
  const Tokens tokens = tokensOf(cell);
  return std::ranges::any_of(tokens, &Token::isNumber) &&
         !std::ranges::contains(tokens, Token::Kind::Word, &Token::kind);
}

bool hasBookWord(std::string_view cell) {
  return std::ranges::any_of(tokensOf(cell), [](const Token& token) { return isBookWord(usualWord(token.text)); });
}

void learnWords(Vocabulary& vocabulary, const Value& cell) {
  if (cell.as<Number>() != nullptr || cell.as<Point>() != nullptr) return;
  for (std::string& word : wordsOf(contentOf(plainText(cell.text())), nullptr)) vocabulary.insert(std::move(word));
}

Agreement agreementOf(std::string_view cell, const Value& wanted, const Vocabulary& vocabulary, Leeway leeway) {
  const auto verdict = [](bool same) { return same ? Agreement::Yes : Agreement::No; };
  if (const auto* number = wanted.as<Number>()) return verdict(sameNumber(cell, *number, leeway));
  if (const auto* point = wanted.as<Point>()) {
    const auto pair = pairIn(cell);
    return verdict(pair && sameNumber((*pair)[0], point->x, leeway) && sameNumber((*pair)[1], point->y, leeway));
  }
  const std::string text(trimmed(plainText(wanted.text())));
  if (cell == text) return Agreement::Yes;
  if (isBlank(cell) || isBlank(text)) return verdict(isBlank(text) && saysThereIsNoValue(cell));

  const Tokens own = contentOf(text);
  const Tokens typed = contentOf(cell);
  const Tokens ownNumbers = onlyKind(own, Token::Kind::Number);
  const Tokens numbers = onlyKind(typed, Token::Kind::Number);
  const bool numbersAgree = sameNumbers(numbers, ownNumbers, leeway) ||
                            sameNumbers(onlyKind(contentOf(cell, true), Token::Kind::Number), ownNumbers, leeway);
  const std::vector<std::string> ownWords = wordsOf(own, nullptr);
  if (ownWords.empty()) return verdict(numbersAgree);

  const std::vector<std::string> words = wordsOf(typed, &vocabulary);
  if (words.empty() && (ownNumbers.empty() ? !isNumeric(cell) : numbersAgree)) return Agreement::OwnWords;
  return verdict(words == ownWords && (numbersAgree || ownNumbers.empty()));
}

} // namespace pixelstep::grading
