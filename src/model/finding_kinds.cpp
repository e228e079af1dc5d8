#include "model/finding_kinds.hpp"

#include "model/option_values.hpp"

namespace ghostwalk {
namespace {

/// Takes an id as people type it: "Dead ends" and "dead_end" are both "dead-end".
Result<std::string_view> parse_kind(std::string_view text) {
  std::string wanted = lower_case(trim(text));
  std::replace_if(
      wanted.begin(), wanted.end(), [](char each) { return each == '_' || each == ' '; }, '-');
  std::string ids;
  for (const FindingKind& kind : finding_kinds) {
    const std::string id{kind.id};
    if (wanted == id || wanted == id + 's' || wanted + 's' == id) return kind.id;
    ids += (ids.empty() ? "" : ", ") + id;
  }
  return option_value::is_not(text,
                              "a tile such as 3,4 or a kind of finding. The kinds are " + ids);
}

}  // namespace

Result<std::vector<Dismissal>> parse_dismissals(std::string_view list) {
  const std::vector<std::string_view> fields = split_list(list);
  std::vector<Dismissal> dismissals;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Dismissal& dismissal = dismissals.emplace_back();
    std::string_view rest = fields[i];
    if (rest.empty() || !is_digit(rest.front())) {
      const std::size_t at = rest.find('@');
      const Result<std::string_view> id = parse_kind(rest.substr(0, at));
      if (!id) return id.error();
      dismissal.id = *id;
      if (at == std::string_view::npos) continue;
      rest.remove_prefix(at + 1);
    }
    if (++i == fields.size()) return option_value::is_not(rest, "a tile. An example is 3,4");
    const Result<PlayerPlace> place =
        option_value::player_place(std::string{rest} + ',' + std::string{fields[i]});
    if (!place) return place.error();
    dismissal.tile = place->tile;
  }
  return dismissals;
}

std::string to_text(const Dismissal& dismissal) {
  const std::string id{dismissal.id};
  return dismissal.tile ? id + (id.empty() ? "" : "@") + to_text(*dismissal.tile) : id;
}

}  // namespace ghostwalk
