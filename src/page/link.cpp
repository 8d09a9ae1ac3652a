#include "page/link.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress {

std::string link_address(std::string_view text) {
  constexpr std::size_t longest = 2000;
  if (text.size() > longest) throw Error("a link may have at most 2,000 characters");
  const std::string lowered = lower(text);
  const auto has_scheme = [&](std::string_view scheme) {
    return lowered.starts_with(scheme) && lowered.size() > scheme.size();
  };
  if (std::ranges::none_of(split("https:// http:// mailto:", " "), has_scheme)) {
    throw Error(fmt::format("'{}' is not an address to link to", text),
                "start it with https://, http:// or mailto:");
  }
  std::string address;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool safe = byte > ' ' && byte < 0x7f &&
                      std::string_view("\"'<>\\^`{|}").find(letter) == std::string_view::npos;
    address += safe ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return address;
}

std::vector<Link> links_in(const Drawing& drawing, const Transform& place) {
  std::vector<Link> links;
  for (const Mark& mark : drawing.marks) {
    if (const auto* link = std::get_if<Link>(&mark))
      links.push_back({place.around(link->rect), link->address});
    if (const auto* group = std::get_if<Group>(&mark); group != nullptr && !group->recurs)
      std::ranges::move(links_in(*group->content, place * group->transform),
                        std::back_inserter(links));
  }
  return links;
}

}  // namespace goblinpress
