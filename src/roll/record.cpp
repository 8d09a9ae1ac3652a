#include "roll/record.hpp"

#include <fmt/format.h>

#include "base/problems.hpp"
#include "base/random.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

constexpr std::size_t draw_letters = 3;
constexpr std::size_t entry_letters = 4;
constexpr std::size_t checksum_letters = 3;

// The order of a record's keys does not count, since editors sort them.
std::uint64_t hash_of(const Value& value) {
  std::uint64_t hash = 0;
  if (value.is_record()) {
    for (const auto& [key, field] : value.record()) hash += Stream(key).fork(hash_of(field)).next();
  } else if (value.is_list()) {
    for (const Value& item : value.list()) hash = Stream("").fork(hash).fork(hash_of(item)).next();
  } else {
    hash = Stream(value.shown()).next();
  }
  return hash;
}

std::string spelt(std::uint64_t hash, std::size_t letters) {
  // Without vowels, so that no code is a word.
  constexpr std::string_view alphabet =
      "0123456789bcdfghjklmnpqrstvwxzBCDFGHJKLMNPQRSTVWXZ-_.:;+*=!?@%^~";
  static_assert(alphabet.size() == 64);
  std::string code;
  for (; code.size() < letters; hash >>= 6) code += alphabet[hash & 63];
  return code;
}

std::string line_of(const FieldRecord& field) {
  std::string line = fmt::format("{}|", fmt::join(field.reads, " "));
  for (const auto& [draw, entry] : field.draws) line += draw + entry;
  line += fmt::format("|{}", fmt::join(field.checksums, ""));
  for (const auto& [path, salt] : field.salts) line += fmt::format("|{} {}", salt, path);
  return line;
}

FieldRecord field_from(std::string_view line) {
  const auto next_part = [&] {
    const std::string_view part = line.substr(0, line.find('|'));
    line.remove_prefix(std::min(part.size() + 1, line.size()));
    return part;
  };
  FieldRecord field;
  for (const std::string_view name : split(next_part(), " ")) field.reads.emplace(name);
  const std::string_view draws = next_part();
  const std::string_view checksums = next_part();
  if (draws.size() % (draw_letters + entry_letters) != 0 ||
      checksums.size() % checksum_letters != 0)
    throw Error("a record is cut short");
  for (std::size_t i = 0; i < draws.size(); i += draw_letters + entry_letters)
    field.draws.emplace(draws.substr(i, draw_letters),
                        draws.substr(i + draw_letters, entry_letters));
  for (std::size_t i = 0; i < checksums.size(); i += checksum_letters)
    field.checksums.emplace(checksums.substr(i, checksum_letters));
  while (!line.empty()) {
    const std::string_view part = next_part();
    const auto space = part.find(' ');
    const auto salt = parsed<std::uint64_t>(part.substr(0, space));
    if (!salt || space == std::string_view::npos) throw Error("a record has a bad salt");
    field.salts.emplace(part.substr(space + 1), *salt);
  }
  return field;
}

}  // namespace

const FieldRecord& RollRecord::of(const std::string& field) const {
  static const FieldRecord none;
  for (const auto& [name, own] : fields) {
    if (name == field) return own;
  }
  return none;
}

Value RollRecord::written() const {
  Record lines;
  for (const auto& [name, field] : fields) lines.emplace_back(name, line_of(field));
  Record all{{"seed", seed}, {"number", number}};
  if (shared_seed) all.emplace_back("shared_seed", *shared_seed);
  if (!options.empty()) all.emplace_back("options", options);
  all.emplace_back("of", std::move(lines));
  return all;
}

std::optional<RollRecord> RollRecord::in(const Value& sheet) {
  const Value* written = sheet.find(record_key);
  RollRecord record;
  const bool sound = written != nullptr && Problems().attempt([&] {
    record.seed = written->at("seed").shown();
    record.number = written->at("number").integer_between(1, 2'000'000'000);
    if (const Value* shared = written->find("shared_seed")) record.shared_seed = shared->shown();
    record.options = written->get("options", Record{}).record();
    for (const auto& [name, line] : written->at("of").record())
      record.fields.emplace_back(name, field_from(line.text()));
  });
  return sound ? std::optional(std::move(record)) : std::nullopt;
}

std::string draw_code(const std::string& path, int ordinal, const std::string& table) {
  return spelt(Stream(path).fork(ordinal).fork(table).next(), draw_letters);
}

std::string entry_code(const Value& entry) {
  return spelt(hash_of(entry), entry_letters);
}

std::string checksum(const std::string& path, const Value& value) {
  return spelt(Stream(path).fork(hash_of(value)).next(), checksum_letters);
}

}  // namespace goblinpress
