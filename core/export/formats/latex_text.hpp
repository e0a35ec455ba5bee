#pragma once

#include <string>
#include <string_view>

namespace pixelstep::art {

/// Any text, as ASCII and Latin letters that pdflatex sets as they read. A character that its standard fonts lack
/// becomes its code, such as [U+4E2D].
std::string latexText(std::string_view text);
/// The same for text with our numbers in it, where 16/7 becomes a fraction.
std::string latexNumbers(std::string_view text);

/// What goes before and after some LaTeX.
struct LatexWrapper {
  std::string opening;
  std::string closing;

  /// `packages` is a list for \usepackage, and `page` the options of the geometry package.
  static LatexWrapper document(std::string_view packages, std::string_view page);
  /// A document that another can also \input, as if it were only its body.
  static LatexWrapper includable(std::string_view packages, std::string_view page);
  /// Only a comment on what it needs.
  static LatexWrapper fragment(std::string_view packages);
};

} // namespace pixelstep::art
