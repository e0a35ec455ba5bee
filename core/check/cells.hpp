#pragma once

#include "core/check/tokens.hpp"
#include "core/trace/value.hpp"

#include <array>
#include <optional>
#include <set>
#include <string>

// One cell of a typed table. Its text is plain; see plainText.

namespace pixelstep::grading {

/// Empty, or a dash or the like in place of nothing.
bool isBlank(std::string_view cell);

/// A cell's one number: also "2 1/3", "0,5", "cos(30°)", "6 > 0" and "2 + 16 − 20 = −2".
std::optional<Token> numberIn(std::string_view cell);

/// The two parts of "(3, 4)" or "(1,5; 2)".
std::optional<std::array<std::string, 2>> pairIn(std::string_view cell);

/// Whether it holds numbers and no words.
bool isNumeric(std::string_view cell);
/// Whether it has a word that books use for a choice, a side or a verdict.
bool hasBookWord(std::string_view cell);

using Vocabulary = std::set<std::string, std::less<>>;

/// Adds the words of a cell as Pixelstep writes it.
void learnWords(Vocabulary& vocabulary, const Value& cell);

enum class Agreement : std::uint8_t { Yes, No, OwnWords };

/// Words count only if they are in the column's `vocabulary`, or are what books call a step or a side.
Agreement agreementOf(std::string_view cell, const Value& wanted, const Vocabulary& vocabulary, Leeway leeway);

} // namespace pixelstep::grading
