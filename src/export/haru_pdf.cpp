// Assembles encoded pages into a document.
#include <fmt/chrono.h>

#include "export/deflate.hpp"
#include "export/pdf_font.hpp"
#include "export/pdf_image.hpp"
#include "export/pdf_page.hpp"
#include "export/structure_tree.hpp"

namespace goblinpress {
namespace {

using Object = HaruObjects::Object;

class HaruPdf : public PdfWriter {
 public:
  HaruPdf(Sink sink, const DocumentInfo& info) : pdf_(std::move(sink)) {
    HaruObjects::set(pdf_.info(),
                     {{"Title", pdf_.text(info.title)},
                      {"Subject", pdf_.text(info.subject)},
                      {"Creator", pdf_.text(info.creator)},
                      {"CreationDate",
                       pdf_.ascii(fmt::format("D:{:%Y%m%d%H%M%S}Z", fmt::gmtime(info.created)))}});
    // Scaled to fit, a one-inch grid would not be one inch.
    Object preferences = pdf_.dictionary(
        {{"PrintScaling", pdf_.name("None")}, {"DisplayDocTitle", pdf_.boolean(true)}});
    HaruObjects::set(pdf_.catalog(),
                     {{"ViewerPreferences", preferences}, {"Lang", pdf_.ascii(info.language)}});
  }

  void add(const PreparedPage& ready, const Bookmark& bookmark) override {
    const PdfPage& page = *std::get<std::shared_ptr<const PdfPage>>(ready);
    Object added = pdf_.add_page(page.size, page.deflated);
    Object fonts = fonts_for(page.glyphs);
    HaruObjects::Entries forms;
    for (const auto& form : page.forms)
      forms.emplace_back(form_name(forms.size()), stored(*form, page.cmyk));
    for (const auto& [name, image] : page.images)
      forms.emplace_back(name, images_.stored(*image, page.cmyk));
    HaruObjects::set(
        added,
        {{"Resources", pdf_.dictionary({{"Font", fonts}, {"XObject", pdf_.dictionary(forms)}})}});
    if (page.trim)
      HaruObjects::set(added, {{"TrimBox", box(*page.trim)},
                               {"BleedBox", box(page.bleed.value_or(*page.trim))}});
    std::vector<Object> annotations = add_inputs(added, fonts, page.inputs);
    std::vector<Object> links;
    links.reserve(page.links.size());
    for (const Link& each : page.links) links.push_back(link(each));
    tree_.add(page.structure, added, annotations, links);
    annotations.insert(annotations.end(), links.begin(), links.end());
    if (!annotations.empty()) HaruObjects::set(added, {{"Annots", pdf_.array(annotations)}});
    if (!bookmark.section.empty()) section_ = pdf_.add_bookmark(nullptr, bookmark.section, added);
    if (!bookmark.title.empty()) pdf_.add_bookmark(section_, bookmark.title, added);
    pdf_.send(added);
  }

  void finish() override {
    for (const auto& [name, use] : fonts_)
      embed_glyphs(pdf_, *use.font, use.maps.all(), use.dictionaries);
    if (!fields_.empty()) {
      HaruObjects::Entries fonts;
      for (const auto& [name, font] : typed_fonts_)
        fonts.emplace_back(name, embed_alphabet(pdf_, *font));
      Object resources = pdf_.dictionary({{"Font", pdf_.dictionary(fonts)}});
      HaruObjects::set(
          pdf_.catalog(),
          {{"AcroForm", pdf_.dictionary({{"Fields", pdf_.array(fields_)}, {"DR", resources}})}});
    }
    tree_.finish();
    pdf_.save();
  }

 private:
  struct FontUse {
    const Font* font = nullptr;
    TextMaps maps;
    std::vector<Object> dictionaries;  // one a map, empty until the end
  };

  // Pages are encoded apart, so each of a page's text maps joins one that it does not contradict.
  Object fonts_for(const GlyphTexts& glyphs) {
    std::map<std::string, const Font*> by_name;
    for (const auto& [font, maps] : glyphs) by_name[font->name()] = font;
    HaruObjects::Entries entries;
    for (const auto& [name, font] : by_name) {
      FontUse& use = fonts_[name];
      use.font = font;
      const std::vector<TextMap>& maps = glyphs.at(font).all();
      for (std::size_t i = 0; i < maps.size(); ++i) {
        const std::size_t joined = use.maps.merge(maps[i]);
        if (joined == use.dictionaries.size())
          use.dictionaries.push_back(pdf_.shared(pdf_.dictionary({})));
        entries.emplace_back(resource_name(*font, i), use.dictionaries[joined]);
      }
    }
    Object& resources = font_resources_[entries];
    if (resources == nullptr) resources = pdf_.shared(pdf_.dictionary(entries));
    return resources;
  }

  Object box(const Rect& rect) {
    return pdf_.numbers({rect.left, rect.top, rect.right, rect.bottom});
  }

  Object form(const Rect& bounds, Object resources, std::string_view bytes) {
    return pdf_.stream({{"Type", pdf_.name("XObject")},
                        {"Subtype", pdf_.name("Form")},
                        {"BBox", box(bounds)},
                        {"Resources", resources}},
                       bytes);
  }

  Object stored(const PdfForm& drawing, bool cmyk) {
    Object& object = forms_[drawing.checksum];
    if (object != nullptr) return object;
    HaruObjects::Entries images;
    for (const auto& [name, image] : drawing.images)
      images.emplace_back(name, images_.stored(*image, cmyk));
    HaruObjects::Entries resources;
    if (!drawing.glyphs.empty()) resources.emplace_back("Font", fonts_for(drawing.glyphs));
    if (!images.empty()) resources.emplace_back("XObject", pdf_.dictionary(images));
    return object = form(drawing.bounds, pdf_.dictionary(resources), drawing.deflated);
  }

  Object link(const Link& link) {
    Object action = pdf_.dictionary({{"S", pdf_.name("URI")}, {"URI", pdf_.ascii(link.address)}});
    return pdf_.shared(pdf_.dictionary({{"Type", pdf_.name("Annot")},
                                        {"Subtype", pdf_.name("Link")},
                                        {"Rect", box(link.rect)},
                                        {"Border", pdf_.numbers({0, 0, 0})},
                                        {"Contents", pdf_.text(link.address)},
                                        {"A", action}}));
  }

  // Returns their widgets.
  std::vector<Object> add_inputs(Object page, Object fonts, const std::vector<PdfInput>& inputs) {
    if (inputs.empty()) return {};
    std::vector<Object> widgets;
    widgets.reserve(inputs.size());
    for (const PdfInput& input : inputs) widgets.push_back(widget(page, fonts, input));
    // One parent a page keeps names apart, and the list of fields short enough for libharu.
    Object parent =
        pdf_.shared(pdf_.dictionary({{"T", pdf_.ascii(fmt::format("page{}", fields_.size() + 1))},
                                     {"Kids", pdf_.array(widgets)}}));
    for (Object each : widgets) HaruObjects::set(each, {{"Parent", parent}});
    fields_.push_back(parent);
    return widgets;
  }

  Object widget(Object page, Object fonts, const PdfInput& placed) {
    constexpr int printed = 4;
    constexpr int multiline = 4096;
    const Input& input = placed.input;
    const auto look = [&](std::string_view bytes) {
      return form(Rect::at({}, {placed.rect.width(), placed.rect.height()}),
                  pdf_.dictionary({{"Font", fonts}}), bytes);
    };
    Object field = pdf_.shared(
        pdf_.dictionary({{"Type", pdf_.name("Annot")},
                         {"Subtype", pdf_.name("Widget")},
                         {"P", page},
                         {"Rect", box(placed.rect)},
                         {"F", pdf_.number(printed)},
                         {"T", pdf_.text(input.name)},
                         {"TU", pdf_.text(input.name)},
                         {"MK", pdf_.dictionary({{"R", pdf_.number(placed.degrees)}})}}));
    if (input.kind == Input::Kind::tick) {
      Object states =
          pdf_.dictionary({{"Off", look(deflated(" "))}, {"Yes", look(placed.deflated_look)}});
      HaruObjects::set(field, {{"FT", pdf_.name("Btn")},
                               {"V", pdf_.name("Off")},
                               {"AS", pdf_.name("Off")},
                               {"AP", pdf_.dictionary({{"N", states}})}});
      return field;
    }
    const std::string font = "T" + resource_name(*input.font);
    typed_fonts_[font] = input.font;
    HaruObjects::set(
        field, {{"FT", pdf_.name("Tx")},
                {"Ff", pdf_.number(input.kind == Input::Kind::lines ? multiline : 0)},
                {"V", pdf_.text(input.value)},
                {"DA", pdf_.ascii(fmt::format("/{} {:.1f} Tf {}", font, input.size, placed.color))},
                {"Q", pdf_.number(static_cast<int>(input.alignment))},
                {"AP", pdf_.dictionary({{"N", look(placed.deflated_look)}})}});
    return field;
  }

  HaruObjects pdf_;
  PdfImages images_{pdf_};
  StructureTree tree_{pdf_};
  Object section_ = nullptr;
  std::unordered_map<std::uint64_t, Object> forms_;
  // By name, not by address, so that the order is the same in every run.
  std::map<std::string, FontUse> fonts_;
  std::map<std::string, const Font*> typed_fonts_;
  std::map<HaruObjects::Entries, Object> font_resources_;
  std::vector<Object> fields_;
};

}  // namespace

std::unique_ptr<PdfWriter> haru_pdf(Sink sink, const DocumentInfo& info) {
  return std::make_unique<HaruPdf>(std::move(sink), info);
}

}  // namespace goblinpress
