#include "core/check/tokens.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/math/number_text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace pixelstep::grading {
namespace {

constexpr std::string_view root = "√";

/// No answer needs a character past U+FFFF, so each half of one becomes U+FFFD.
std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto byte = [&](std::size_t at) -> unsigned { return static_cast<unsigned char>(bytes[at]); };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    unsigned code = bigEndian ? byte(at) << 8U | byte(at + 1) : byte(at + 1) << 8U | byte(at);
    if (code >= 0xD800 && code < 0xE000) code = 0xFFFD;
    if (code >= 0x800) text += static_cast<char>(0xE0U | code >> 12U);
    if (code >= 0x80) text += static_cast<char>((code >= 0x800 ? 0x80U : 0xC0U) | (code >> 6U & 0x3FU));
    text += static_cast<char>(code < 0x80 ? code : 0x80U | (code & 0x3FU));
  }
  return text;
}

/// As a program leaves them when it prints for a terminal.
std::string withoutColorCodes(std::string_view text) {
  std::string bare;
  for (std::size_t at = 0; (at = text.find("\x1B[")) != std::string_view::npos;) {
    bare += text.substr(0, at);
    text.remove_prefix(std::min(text.size() - 1, text.find_first_not_of("0123456789;", at + 2)) + 1);
  }
  return bare.append(text);
}

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
}
bool isLetter(char c) { return (c >= 'a' && c <= 'z') || c == '_' || c == '#' || static_cast<unsigned char>(c) > 0x7F; }

class Scanner {
public:
  Scanner(std::string_view text, bool decimalComma) : text_(text), decimalComma_(decimalComma) {}

  Tokens all() {
    Tokens tokens;
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (std::optional<Token> token = number()) {
        tokens.push_back(std::move(*token));
      } else if (isLetter(c)) {
        const std::size_t start = at_;
        while (isLetter(peek()) || isDigit(peek())) ++at_;
        tokens.push_back({Token::Kind::Word, std::string(text_.substr(start, at_ - start))});
      } else {
        if (std::string_view("([{").contains(c)) tokens.push_back({Token::Kind::Open, {}});
        if (std::string_view(")]}").contains(c)) tokens.push_back({Token::Kind::Close, {}});
        ++at_;
      }
    }
    return tokens;
  }

private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  char before() const { return at_ > 0 ? text_[at_ - 1] : ' '; }
  std::size_t skipDigits() {
    const std::size_t start = at_;
    while (isDigit(peek())) ++at_;
    return at_ - start;
  }

  std::optional<Token> decimal() {
    const std::size_t start = at_;
    const bool afterDot = before() == '.'; // as in 1..6
    const bool hasWhole = skipDigits() > 0;
    double places = 0;
    if (isDigit(peek(1)) && (peek() == '.' ? hasWhole || !afterDot : peek() == ',' && hasWhole && decimalComma_)) {
      ++at_;
      places = static_cast<double>(skipDigits());
    }
    if (at_ == start) return std::nullopt;
    double exponent = 0;
    if (const bool hasSign = peek(1) == '-' || peek(1) == '+'; peek() == 'e' && isDigit(peek(hasSign ? 2 : 1))) {
      const double sign = peek(1) == '-' ? -1 : 1;
      for (at_ += hasSign ? 2 : 1; isDigit(peek()); ++at_) exponent = 10 * exponent + sign * (peek() - '0');
    }
    Token token{Token::Kind::Number, replaced(std::string(text_.substr(start, at_ - start)), ",", ".")};
    if (std::from_chars(token.text.data(), token.text.data() + token.text.size(), token.value).ec != std::errc())
      return std::nullopt;
    if (places > exponent || places >= 4) token.slack = 0.5 * std::pow(10, exponent - places);
    // A program that prints so many places is printing a float's own error too.
    if (places - exponent >= 6) token.slack = std::max(token.slack, std::clamp(std::abs(token.value), 1.0, 1e3) * 1e-6);
    return token;
  }

  /// 3, 0.5, √2 or 2√3.
  std::optional<Token> term() {
    std::optional<Token> token = decimal();
    if (!text_.substr(at_).starts_with(root)) return token;
    at_ += root.size();
    const bool bracketed = peek() == '(';
    at_ += bracketed ? 1 : 0;
    const std::optional<Token> square = decimal();
    if (!square) return std::nullopt;
    at_ += bracketed && peek() == ')' ? 1U : 0U;
    return Token{Token::Kind::Number, {}, (token ? token->value : 1) * std::sqrt(square->value), 1e-9};
  }

  std::optional<Token> number() {
    const std::size_t start = at_;
    const bool negative = peek() == '-' && !isDigit(before()) && !isLetter(before()) && before() != ')';
    if (negative) {
      const std::size_t last = text_.substr(0, at_).find_last_not_of(' ');
      ++at_;
      while (peek() == ' ' && last != std::string_view::npos && std::string_view("(,;=").contains(text_[last])) ++at_;
    }
    std::optional<Token> token = term();
    if (!token) {
      at_ = start;
      return std::nullopt;
    }
    if (const std::size_t slash = at_; peek() == '/') {
      ++at_;
      if (const std::optional<Token> bottom = term(); bottom && bottom->value != 0) {
        token->value /= bottom->value;
        token->slack = std::max(token->slack, bottom->slack) > 0 ? 1e-9 : 0;
      } else {
        at_ = slash;
      }
    }
    token->text = replaced(std::string(text_.substr(start, at_ - start)), ",", ".");
    if (negative) token->value = -token->value;
    return token;
  }

  std::string_view text_;
  bool decimalComma_;
  std::size_t at_ = 0;
};

} // namespace

std::string validUtf8(std::string_view bytes) {
  using nlohmann::json;
  if (isAscii(bytes)) return std::string(bytes);
  return json::parse(json(bytes).dump(-1, 0, false, json::error_handler_t::replace)).get<std::string>();
}

std::string decodedText(std::string_view bytes) {
  const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  std::string text = wide ? fromUtf16(bytes, bytes.starts_with("\xFE")) : validUtf8(bytes);
  if (text.contains('\0'))
    throw InputError("it is neither text nor a PNG or PPM image. Save a spreadsheet as CSV, and a picture as PNG");
  return withoutColorCodes(replaced(std::move(text), "\uFEFF", ""));
}

std::string plainText(std::string_view text) {
  std::string plain = lowered(text);
  if (isAscii(plain)) return plain;
  static constexpr auto spellings = std::to_array<std::array<std::string_view, 2>>(
      {{"−", "-"},      {"–", "-"},      {"—", "-"},      {"‐", "-"},     {"‑", "-"},     {"\u00A0", " "},
       {"\u2009", " "}, {"\u202F", " "}, {"\u3000", " "}, {"\u200B", ""}, {"₀", "0"},     {"₁", "1"},
       {"₂", "2"},      {"₃", "3"},      {"₄", "4"},      {"₅", "5"},     {"₆", "6"},     {"₇", "7"},
       {"₈", "8"},      {"₉", "9"},      {"ₖ", "k"},      {"ᵢ", "i"},     {"ₙ", "n"},     {"₊", "+"},
       {"₋", "-"},      {"²", "2"},      {"…", ".."},     {"→", " > "},   {"⁄", "/"},     {"·", "*"},
       {"×", "*"},      {"‘", "'"},      {"’", "'"},      {"′", "'"},     {"“", "\""},    {"”", "\""},
       {"（", "("},     {"）", ")"},     {"，", ","},     {"－", "-"},    {"．", "."},    {"≥", ">="},
       {"≤", "<="},     {"•", " "},      {"α", "alpha"},  {"β", "beta"},  {"γ", "gamma"}, {"Δ", "d"},
       {"Σ", "sum"},    {"½", " 1/2"},   {"¼", " 1/4"},   {"¾", " 3/4"},  {"⅓", " 1/3"},  {"⅔", " 2/3"}});
  for (const auto& [from, to] : spellings) plain = replaced(std::move(plain), from, to);
  for (char digit = 0; digit < 10 && plain.contains("\xEF\xBC"); ++digit) // full-width digits
    plain = replaced(std::move(plain), std::string("\xEF\xBC") + static_cast<char>(0x90 + digit),
                     std::string(1, static_cast<char>('0' + digit)));
  return plain;
}

Token Token::of(const Number& number) { return {Kind::Number, toText(number), number.toDouble()}; }

Tokens tokensOf(std::string_view plain, bool decimalComma) { return Scanner(plain, decimalComma).all(); }

Tokens onlyKind(Tokens tokens, Token::Kind kind) {
  std::erase_if(tokens, [&](const Token& token) { return token.kind != kind; });
  return tokens;
}

bool agrees(const Token& typed, const Number& wanted, Leeway leeway) {
  const double value = wanted.toDouble();
  const double size = std::abs(value);
  const double gap = std::abs(typed.value - value);
  if (leeway == Leeway::Whole) return typed.value == std::round(typed.value) && gap < 1;
  // Cutting digits off always loses less than one of the last place.
  if (typed.slack > 0) return gap <= typed.slack * (leeway == Leeway::LastDigit ? 2 - 1e-6 : 1 + 1e-9) + 4e-16 * size;
  if (!wanted.isExact()) return gap <= 1e-9 + 1e-13 * size;
  if (!wanted.isWhole()) return gap <= 1e-15 * size;
  return size < 9e15 ? gap == 0 : typed.text == wanted.ratioText();
}

} // namespace pixelstep::grading
