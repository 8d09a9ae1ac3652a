#include "export/pdf_page.hpp"

#include "export/deflate.hpp"
#include "export/field_names.hpp"
#include "export/pdf_image.hpp"
#include "page/link.hpp"

namespace goblinpress {
namespace {

constexpr std::size_t usual_page_bytes = 140'000;

PdfInput placed_input(const Input& input, const Transform& place, const Content::Host& host) {
  const Rect rect = place.around(input.rect);
  Operators look;
  put(look, "/Tx BMC q ");
  Content::write(look, *input.look, Transform::place(-rect.corner()) * place,
                 {host.cmyk, host.glyphs, {}, [](auto&&...) {}});
  put(look, "Q EMC");
  return {input, rect, (static_cast<int>(std::lround(angle_of(place.x) / 90)) + 4) % 4 * 90,
          deflated(bytes_in(look)), color_operator(input.color, host.cmyk, false)};
}

void name_apart(std::vector<PdfInput>& inputs) {
  std::vector<std::string> names;
  names.reserve(inputs.size());
  for (const PdfInput& placed : inputs) names.push_back(placed.input.name);
  names = field_names(names);
  for (std::size_t i = 0; i < inputs.size(); ++i) inputs[i].input.name = std::move(names[i]);
}

}  // namespace

std::shared_ptr<const PdfForm> PdfEncoder::form_for(const std::shared_ptr<const Drawing>& drawing) {
  auto& [mutex, forms, kept] = *forms_;
  std::unique_lock lock(mutex);
  if (const auto found = forms.find(drawing); found != forms.end()) return found->second;
  lock.unlock();
  PdfForm made;
  Content::Host host{cmyk_, made.glyphs, {}, {}};
  host.use_image = [&](const std::shared_ptr<const Image>& image) {
    made.images.emplace(resource_name(*image), image);
  };
  Operators content;
  Content::write(content, *drawing, {}, host, drawing->grain > 0 ? drawing->grain : freehand_grain);
  Rect bounds = drawing->bounds();
  if (drawing->reused) bounds.include(*drawing->reused);
  made.checksum = crc64_of(bytes_in(content));
  made.bounds = bounds.empty() ? Rect{} : bounds.grown(1);
  made.deflated = deflated_operators(bytes_in(content));
  lock.lock();
  // A drawing that only this cache still holds will not come again.
  if (forms.size() > kept + kept / 4) {
    std::erase_if(forms, [](const auto& entry) { return entry.first.use_count() == 1; });
    kept = forms.size();
  }
  return forms[drawing] = std::make_shared<const PdfForm>(std::move(made));
}

PdfPage PdfEncoder::encode(const Page& page) {
  PdfPage encoded{page.size, page.trim, page.bleed, {}, {}, {}, {}};
  Content::Host host{cmyk_, encoded.glyphs, {}, {}};
  std::map<std::uint64_t, std::size_t> places;
  host.form_for = [&](const std::shared_ptr<const Drawing>& drawing) {
    const auto form = form_for(drawing);
    const auto [known, fresh] = places.try_emplace(form->checksum, encoded.forms.size());
    if (fresh) encoded.forms.push_back(form);
    return known->second;
  };
  encoded.cmyk = cmyk_;
  host.use_image = [&](const std::shared_ptr<const Image>& image) {
    encoded.images.emplace(resource_name(*image), image);
  };
  host.add_input = [&](const Input& input, const Transform& place) {
    encoded.inputs.push_back(placed_input(input, place, host));
  };
  StructureBuilder structure;
  host.structure = &structure;
  thread_local Operators operators;  // kept for its room
  operators.clear();
  operators.reserve(usual_page_bytes);
  Content::write(operators, page.drawing, Transform::place({0, page.size.height}, 0, {1, -1}),
                 host);
  encoded.deflated = deflated_operators(bytes_in(operators));
  encoded.structure = std::move(structure).finish();
  name_apart(encoded.inputs);
  encoded.links = links_in(page.drawing, Transform::place({0, page.size.height}, 0, {1, -1}));
  return encoded;
}

}  // namespace goblinpress
