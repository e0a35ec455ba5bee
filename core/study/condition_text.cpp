#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/study/condition.hpp"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

namespace pixelstep {
namespace {

using Op = Condition::Op;
using Respelling = std::array<std::string_view, 2>;

constexpr std::size_t longestCondition = 400;

std::string respelled(std::string text, std::initializer_list<Respelling> respellings) {
  for (const auto& [from, to] : respellings) text = replaced(std::move(text), from, to);
  return text;
}

std::string withPlainSigns(std::string_view text) {
  return respelled(std::string(text), {{"−", "-"},
                                       {"–", "-"},
                                       {"×", "*"},
                                       {"·", "*"},
                                       {"÷", "/"},
                                       {"≥", ">="},
                                       {"≤", "<="},
                                       {"≠", "!="},
                                       {"∧", "&"},
                                       {"∨", "|"},
                                       {"¬", "!"},
                                       {"“", "\""},
                                       {"”", "\""},
                                       {"‘", "'"},
                                       {"’", "'"},
                                       {"\u00A0", " "}});
}

bool isInWord(unsigned char c) { return std::isalnum(c) != 0 || c >= 128 || c == '_' || c == '.'; }

/// A number or a name. A name may begin with a digit, as the column 2x does.
std::string_view firstWordOf(std::string_view text) {
  auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isInWord) - text.begin());
  std::size_t withExponent = length + 1;
  while (withExponent < text.size() && isDigit(text[withExponent])) ++withExponent;
  if (withExponent > length + 1 && parseDecimal(text.substr(0, withExponent))) length = withExponent;
  return text.substr(0, length);
}

/// Exact however many digits it has.
std::optional<Number> literalOf(std::string_view word) {
  if (std::optional<Number> rough = parseDecimal(word); !rough || lowered(word).contains('e')) return rough;
  const std::size_t point = std::min(word.find('.'), word.size());
  Number digits = 0;
  Number scale = 1;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (i != point) digits = digits * 10 + (word[i] - '0');
    if (i > point) scale *= 10;
  }
  return digits / scale;
}

/// The sign at the start of the text, and muparser's for it. Nobody means to assign, so = compares.
Respelling firstSignOf(std::string_view text) {
  static const std::vector<Respelling> signs{
      {"===", "=="}, {"==", "=="}, {"!=", "!="}, {"<>", "!="}, {"<=", "<="}, {"=<", "<="}, {">=", ">="}, {"=>", ">="},
      {"&&", "&&"},  {"||", "||"}, {"**", "^"},  {"=", "=="},  {"&", "&&"},  {"|", "||"},  {"[", "("},   {"]", ")"}};
  for (const Respelling& sign : signs)
    if (text.starts_with(sign[0])) return sign;
  if (!std::string_view("<>+-*/%^!(), \t").contains(text.front()))
    throw InputError(inQuotes(text.substr(0, 1)) +
                     " means nothing here. Compare with ==, !=, <, <=, > or >=, and join with && or ||.");
  return {text.substr(0, 1), text.front() == '\t' ? " " : text.substr(0, 1)};
}

// muparser works nothing out: each function only tells which it is, when the bytecode is read.
template <Op Which> double unary(double /*a*/) { return static_cast<double>(Which); }
template <Op Which> double binary(double /*a*/, double /*b*/) { return static_cast<double>(Which); }

void defineLanguage(mu::Parser& parser) {
  parser.ClearFun();
  parser.ClearConst();
  parser.ClearInfixOprt();
  parser.EnableOptimizer(false);
  parser.DefineInfixOprt("-", unary<Op::Negate>);
  parser.DefineInfixOprt("+", unary<Op::Plus>);
  parser.DefineInfixOprt("!", unary<Op::Not>, mu::prBAND);
  parser.DefineOprt("%", binary<Op::Modulo>, mu::prMUL_DIV);
  parser.DefineFun("abs", unary<Op::Abs>);
  parser.DefineFun("floor", unary<Op::Floor>);
  parser.DefineFun("ceil", unary<Op::Ceil>);
  parser.DefineFun("min", binary<Op::Min>);
  parser.DefineFun("max", binary<Op::Max>);
}

Op opOf(const mu::SToken& token) {
  static const std::map<mu::ECmdCode, Op> builtIn{
      {mu::cmLE, Op::AtMost},    {mu::cmGE, Op::AtLeast}, {mu::cmNEQ, Op::Unequal}, {mu::cmEQ, Op::Equal},
      {mu::cmLT, Op::Less},      {mu::cmGT, Op::Greater}, {mu::cmADD, Op::Add},     {mu::cmSUB, Op::Subtract},
      {mu::cmMUL, Op::Multiply}, {mu::cmDIV, Op::Divide}, {mu::cmPOW, Op::Power},   {mu::cmLAND, Op::And},
      {mu::cmLOR, Op::Or}};
  if (builtIn.contains(token.Cmd)) return builtIn.at(token.Cmd);
  if (token.Cmd != mu::cmFUNC) throw mu::ParserError(mu::ecUNEXPECTED_OPERATOR);
  const auto& function = token.Fun.cb;
  return static_cast<Op>(token.Fun.argc == 1 ? function.call_fun<1>(0.0) : function.call_fun<2>(0.0, 0.0));
}

std::string explained(mu::EErrorCodes code) {
  switch (code) {
  case mu::ecEMPTY_EXPRESSION:
  case mu::ecUNEXPECTED_EOF: return "It stops short: a value is missing at the end.";
  case mu::ecMISSING_PARENS: return "A bracket is not closed.";
  case mu::ecUNEXPECTED_PARENS: return "A bracket is out of place.";
  case mu::ecUNEXPECTED_VAR:
  case mu::ecUNEXPECTED_FUN: return "Two values stand side by side. Put a sign between them, such as *, == or &&.";
  case mu::ecUNEXPECTED_ARG:
  case mu::ecUNEXPECTED_ARG_SEP:
    return "A comma is out of place. Write a pixel as (3, 4) and a decimal as 0.5, and join tests with &&.";
  case mu::ecTOO_MANY_PARAMS:
  case mu::ecTOO_FEW_PARAMS: return "abs, floor and ceil take one value, and min and max take two.";
  default: return "A sign is out of place. Write a test such as p == 0, or y > 12 && x < 4.";
  }
}

} // namespace

std::string typedName(std::string_view name) {
  return respelled(std::string(name), {{"Δ", "d"},
                                       {"∆", "d"},
                                       {"δ", "d"},
                                       {"Σ", "sum"},
                                       {"α", "alpha"},
                                       {"β", "beta"},
                                       {"γ", "gamma"},
                                       {"λ", "l"},
                                       {"ₖ", "k"},
                                       {"₀", "0"},
                                       {"₁", "1"},
                                       {"₂", "2"},
                                       {"₃", "3"},
                                       {"²", "2"},
                                       {" − ", "_minus_"},
                                       {" · ", "_"},
                                       {"·", "_"},
                                       {" ", "_"},
                                       {"-", "_"}});
}

/// Names and numbers become v0, v1 and so on, since muparser knows only ASCII and doubles.
std::string Condition::withLeavesNamed(std::string_view text) {
  static const std::map<std::string, std::string> keywords{{"and", "&&"}, {"or", "||"}, {"not", "!"}, {"mod", "%"}};
  std::string expression;
  bool followsValue = false;
  const auto addLeaf = [&](Op op, std::size_t index) {
    expression += " v" + std::to_string(nodes_.size()) + " ";
    nodes_.push_back({op, index});
    followsValue = true;
  };
  const auto addConstant = [&](Reading constant) {
    addLeaf(Op::Constant, constants_.size());
    constants_.push_back(std::move(constant));
  };
  const auto addWord = [&](std::string_view word, bool opensBracket) {
    const std::string plain = lowered(word);
    // An outcode test has variables called AND and OR, which stand where no joining word could.
    if (keywords.contains(plain) && followsValue == (plain != "not")) {
      expression += " " + keywords.at(plain) + " ";
      followsValue = false;
    } else if (const std::optional<Number> number = literalOf(word)) {
      addConstant({number});
    } else if (opensBracket) {
      indexOfName(word, {"abs", "floor", "ceil", "min", "max"}, "function");
      expression += " " + plain;
    } else {
      const std::string name = typedName(word);
      if (!std::ranges::contains(names_, name)) names_.push_back(name);
      addLeaf(Op::Name, static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin()));
    }
  };

  for (; !text.empty(); text = trimmed(text)) {
    if (text.front() == '"' || text.front() == '\'') {
      const std::size_t close = text.find(text.front(), 1);
      if (close == std::string_view::npos) throw InputError("A quotation mark is not closed.");
      addConstant({{}, std::string(text.substr(1, close - 1))});
      text.remove_prefix(close + 1);
    } else if (isInWord(static_cast<unsigned char>(text.front()))) {
      const std::string_view word = firstWordOf(text);
      text = trimmed(text.substr(word.size()));
      addWord(word, text.starts_with('('));
    } else {
      const auto [typed, meant] = firstSignOf(text);
      expression.append(meant).append(" ");
      followsValue = meant == ")";
      text.remove_prefix(typed.size());
    }
  }
  return expression;
}

void Condition::requireTest(const Node& node) const {
  if (node.op < Op::Less && node.op != Op::Name)
    throw InputError("A number is neither true nor false. Compare it, as in x == 1 || x == 2.");
}

void Condition::checkOperands(const Node& node) const {
  for (const Node& operand : {nodes_[node.left], nodes_[node.right]}) {
    const bool isText = operand.op == Op::Constant && !constants_[operand.left].number;
    if (isText && node.op != Op::Equal && node.op != Op::Unequal) throw InputError("Text is compared with == or !=.");
    if (node.op >= Op::Not)
      requireTest(operand);
    else if (operand.op >= Op::Less)
      throw InputError("Compare two things at a time, and join the tests: 1 < x && x < 4.");
  }
}

void Condition::parse(const std::string& expression) {
  mu::Parser parser;
  defineLanguage(parser);
  std::vector<double> leaves(nodes_.size());
  for (std::size_t i = 0; i < leaves.size(); ++i) parser.DefineVar("v" + std::to_string(i), &leaves[i]);
  parser.SetExpr(expression);
  parser.Eval();
  if (parser.GetNumResults() != 1) throw mu::ParserError(mu::ecUNEXPECTED_ARG_SEP);

  std::vector<std::size_t> stack;
  for (const mu::SToken* token = parser.GetByteCode().GetBase(); token->Cmd != mu::cmEND; ++token) {
    if (token->Cmd == mu::cmVAR) {
      stack.push_back(static_cast<std::size_t>(token->Val.ptr - leaves.data()));
      continue;
    }
    const std::size_t operands = token->Cmd == mu::cmFUNC && token->Fun.argc == 1 ? 1 : 2;
    if (stack.size() < operands) throw mu::ParserError(mu::ecUNEXPECTED_OPERATOR);
    const Node node{opOf(*token), stack[stack.size() - operands], stack.back()};
    checkOperands(node);
    stack.resize(stack.size() - operands);
    stack.push_back(nodes_.size());
    nodes_.push_back(node);
  }
  requireTest(nodes_.back());
}

Condition::Condition(std::string_view text) {
  if (text.size() > longestCondition)
    throw InputError("A condition can have at most " + std::to_string(longestCondition) + " characters.");
  try {
    parse(withLeavesNamed(trimmed(withPlainSigns(text))));
  } catch (const mu::ParserError& error) {
    throw InputError(explained(error.GetCode()));
  }
}

} // namespace pixelstep
