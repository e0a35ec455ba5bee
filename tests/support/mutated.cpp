#include "tests/support/mutated.hpp"

#include "core/io/json_input.hpp"

namespace pixelstep {
namespace {

const auto& pick(const auto& list, Random& random) { return list[random.index(list.size())]; }

std::string awkwardNumber(Random& random) {
  static const std::vector<std::string> numbers{"0",
                                                "-0",
                                                "1",
                                                "-1",
                                                "0.5",
                                                "-0.5",
                                                "1e-9",
                                                "1e-300",
                                                "1e300",
                                                "8192",
                                                "255",
                                                "360",
                                                "100000",
                                                "1000000000",
                                                "-1000000000",
                                                "999999999.75",
                                                "2147483648",
                                                "0.3333333333333333",
                                                "65536",
                                                "180",
                                                "1e-5",
                                                "32768",
                                                "1e18",
                                                "9223372036854775808",
                                                "0.000000000001"};
  return random.coin() ? pick(numbers, random) : std::to_string(random.between(-3, 20));
}

void mutate(std::string& text, const std::string& other, Random& random) {
  static const std::vector<std::string> scraps{
      "\n", "\r", ",",   " ",   "-1 -1\n", "*\n", "#", "\\\n", "/",   "//",  "/*",        "\"",         "[", "]",
      "{",  "}",  "nan", "inf", "\xFF",    "−",   "e", "+",    "t\n", "l\n", "f 1 1 1\n", "vn 0 0 0\n", "f", "v"};
  const std::size_t at = random.index(text.size() + 1);
  const auto lineAround = [](const std::string& source, std::size_t place) {
    const std::size_t start = source.rfind('\n', place) + 1;
    return std::pair(start, source.find('\n', start) + 1 - start);
  };
  const auto [start, length] = lineAround(text, at);
  switch (random.between(0, 11)) {
  case 0: text.insert(at, pick(scraps, random)); break;
  case 1: text.erase(at, random.index(4)); break;
  case 2: text.erase(start, length); break;
  case 3:
    text.insert(start, std::apply([&](auto... span) { return other.substr(span...); },
                                  lineAround(other, random.index(other.size()))));
    break;
  case 4: text.resize(std::max(at, text.size() * 3 / 4)); break;
  default:
    if (const std::size_t first = text.find_first_of("-0123456789", at); first != std::string::npos)
      text.replace(first, text.find_first_not_of("-.0123456789", first) - first, awkwardNumber(random));
  }
}

void gather(Json& value, std::vector<Json*>& values) {
  values.push_back(&value);
  if (value.is_structured())
    for (Json& member : value) gather(member, values);
}

Json& anyValueIn(Json& root, Random& random) {
  std::vector<Json*> values;
  gather(root, values);
  return *pick(values, random);
}

void mutate(Json& root, Json other, Random& random) {
  static const Json oddities = parseJson(R"j([null, true, "", [], {}, [[]], [[[]]], "previous", "1/0", "1/3", "t",
    "sqrt(2)", "1/t", "1e9*cos(1°)", "1/999999937", "(", "1,2 3,4; 5,6", "[", "%s {} \\ ü", "red", {"file": "."}])j");
  Json& value = anyValueIn(root, random);
  const Int kind = random.between(0, 9);
  if (kind == 0) {
    value = pick(oddities, random);
  } else if (kind == 1) {
    value = anyValueIn(other, random);
  } else if (value.is_number()) {
    value = Json::parse(awkwardNumber(random));
  } else if (value.is_array() && !value.empty()) {
    const Json entry = pick(value, random);
    if (kind < 7) value[random.index(value.size() + 1)] = entry;
    if (kind == 7) value.erase(random.index(value.size()));
  } else if (value.is_object() && !value.empty() && kind < 5) {
    value.erase(std::next(value.begin(), random.between(0, std::ssize(value) - 1)));
  } else if (root.is_object() && root["scene"].is_array()) {
    root["scene"].push_back(other["scene"].back());
    if (Json& added = root["scene"].back(); added.contains("points") && random.coin()) added["points"] = "previous";
    if (other.contains("conventions")) root["conventions"] = other["conventions"];
    if (random.coin()) root["canvas"] = {{"size", {12, 9}}, {"supersample", random.between(1, 3)}};
  }
}

} // namespace

std::string mutatedText(const std::vector<std::string>& samples, Random& random) {
  std::string text = pick(samples, random);
  for (Int changes = random.between(1, 3); changes > 0; --changes) {
    const std::string& other = pick(samples, random);
    mutate(text, other, random);
  }
  return text;
}

std::string mutatedJson(const std::vector<std::string>& samples, Random& random) {
  Json json = parseJson(pick(samples, random));
  for (Int changes = random.between(1, 4); changes > 0; --changes) {
    Json other = parseJson(pick(samples, random));
    mutate(json, std::move(other), random);
  }
  return json.dump();
}

} // namespace pixelstep
