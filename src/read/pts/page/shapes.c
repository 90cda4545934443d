#include "read/pts/page/shapes.h"

#include <string.h>

/* The shapes are narrow on purpose. A component that fits none leaves the table uncut, while a
 * loose shape could cut it in the wrong place. */

enum { MOST_CELL_BYTES = 400 };

#define COUNT "(?:[1-9]\\d? x )?"
#define SIZE "[1-9]\\d*[MGT]B"
#define VERSION "\\d+(?:\\.\\d+){1,3}"
#define SYSTEMS                                                                                    \
    "Ubuntu|Debian|Fedora|CentOS|AlmaLinux|Rocky Linux|Red "                                       \
    "Hat|RedHat|openSUSE|SUSE|Arch|Manjaro|Clear Linux|Pop |Gentoo|Linuxmint|LinuxMint|Amazon "    \
    "Linux|Oracle|FreeBSD|macOS|Microsoft Windows"
#define FILE_SYSTEMS "ext[234]|xfs|btrfs|zfs|f2fs|overlayfs|tmpfs|bcachefs|NTFS|APFS"
#define GRAPHICS "ASPEED|llvmpipe|LLVMpipe|Matrox|mgadrmfb|mgag200|astdrmfb|EFI VGA|simpledrm"

/* A character of free text, which never runs over the plain start of another component. */
#define FREE                                                                                       \
    "(?:(?!" SYSTEMS "|" FILE_SYSTEMS "|" GRAPHICS                                                 \
    "|\\d[MGT]B|\\d{3}x\\d{3}|\\d\\.\\d Mesa|GCC \\d|Clang \\d|\\d\\.\\d+\\.\\d+-|\\d x | @ | "    \
    "\\+ "                                                                                         \
    ")[^()])"
#define LIST(item) item "(?: \\+ " item ")*"

#define DRIVE_MAKERS                                                                               \
    "Samsung|Western Digital|WD|Seagate|Crucial|SanDisk|Corsair|Sabrent|PNY|Patriot|SK hynix"
#define CAPACITY "[1-9]\\d*[GT]B"
#define DISK COUNT "(?:" CAPACITY " [A-Za-z]" FREE "+|(?:" DRIVE_MAKERS ")" FREE "+ " CAPACITY ")"
#define INTEL_ADAPTERS "I[23]\\d\\d|X[5-7L]|82\\d{3}|E8\\d\\d|\\d+G|Ethernet|Wi-Fi|Wireless"
#define CARDS "GeForce|Quadro|Tesla|TITAN|RTX|NV[0-9A-F]|Radeon|U?HD |Iris|Arc |Xe "
#define NETWORK                                                                                    \
    COUNT "(?:Intel (?:Device [0-9a-f]{4}|(?:" INTEL_ADAPTERS ")" FREE                             \
          "*)|(?:Realtek|Broadcom|Mellanox|QLogic|Aquantia|Qualcomm|MEDIATEK|Marvell|Amazon|"      \
          "Cavium) (?!ALC)" FREE "+)"
#define MONITOR                                                                                    \
    COUNT "(?:(?:DELL|LG|ASUS|Acer|BenQ) [A-Z]" FREE "+|[A-Z]{1,4}\\d{2,4}(?:[A-Z][A-Z0-9]{0,3})?" \
          ")"
#define COMPILER                                                                                   \
    "(?:GCC|Clang|LLVM|CUDA|ICC|AOCC|Xcode) \\d+(?:\\.\\d+){0,2}(?: 20\\d{6}|-\\d[a-z0-9.~+]*)?"

static const struct {
    const char *component;
    const char *pattern;
} patterns[] = {
    {"Processor", COUNT "(?:Intel|AMD|ARM|Ampere|Apple|POWER|Hygon|Loongson|SiFive|Unknown)" FREE
                        "*(?: @ [\\d.]+GHz )?\\(\\d+ Cores?(?: / \\d+ Threads?)?\\)"},
    {"Motherboard", "[A-Z]" FREE "+(?:\\([^()]+\\)" FREE "+)?\\([^()]+ BIOS\\)"},
    {"Chipset",
     "(?:Intel|AMD|Ampere)(?: Computing LLC)?(?: Device [0-9a-f]{4}| (?!Device|" INTEL_ADAPTERS
     "|" CARDS ")" FREE "+)"},
    {"Memory",
     SIZE "|[1-9]\\d? x \\d+ ?[MG]B (?:DDR\\d-|DRAM-)?\\d+(?:MT/s|MHz)(?: [A-Z]" FREE "+)?"},
    {"Disk", LIST(DISK)},
    {"Graphics",
     "llvmpipe " SIZE "|(?!llvmpipe " SIZE ")(?:" GRAPHICS
     ")|(?:(?:ASUS|MSI|eVGA|Gigabyte|Sapphire|XFX|Zotac) )?(?:NVIDIA|AMD|Intel) (?:" CARDS ")" FREE
     "+ " SIZE "(?: \\([\\d/]+MHz\\))?"},
    {"Audio",
     "Realtek ALC\\d{3,4}(?:-V[A-Z]|[AS])?|(?:Intel|AMD|NVIDIA) (?:Device [0-9a-f]{4}|" FREE
     "+ Audio)"},
    {"Monitor", LIST(MONITOR)},
    {"Network", LIST(NETWORK)},
    {"OS", "(?:Ubuntu|Pop) \\d\\d\\.\\d\\d(?: LTS)?|(?!Ubuntu|Pop )(?:" SYSTEMS
           ")(?: ?[A-Za-z/]+)*(?: \\d+(?:\\.\\d+)?)?"},
    {"Kernel", "[2-9]\\.\\d+\\.\\d+(?:[-+.][^ ()]*)? "
               "\\((?:x86_64|aarch64|i686|ppc64le|riscv64|armv7l|loongarch64)\\)(?: 20\\d{6})?"},
    {"Desktop",
     "(?:GNOME Shell|KDE Plasma|Xfce|MATE|Cinnamon|Unity|LXQt|Budgie)(?: \\d+(?:\\.\\d+){0,2})?"},
    {"Display Server", LIST("(?:X Server(?: " VERSION ")?|Wayland)")},
    {"Display Driver", "(?:modesetting|NVIDIA|amdgpu|intel|nouveau|radeon)(?: " VERSION ")?"},
    {"OpenGL", "[1-4]\\.\\d(?:\\.0| Mesa " VERSION
               "(?:-devel|-\\d[a-z0-9.~]*)?(?: Gallium 0\\.4)?(?: \\([^()]+\\))*)"},
    {"OpenCL", LIST("OpenCL \\d\\.\\d(?: CUDA " VERSION "| AMD-APP \\([\\d.]+\\))?")},
    {"Vulkan", "1\\.\\d\\.\\d{1,3}"},
    {"Compiler", LIST(COMPILER)},
    {"File-System", FILE_SYSTEMS},
    {"Screen Resolution", "[1-9]\\d{1,2}[02468]x[1-9]\\d{1,2}[02468]"},
    {"System Layer", "Docker|KVM|VMware|Xen|Oracle VMware|microsoft|amazon|google|wsl|lxc|qemu"},
};

struct BfShapes {
    GRegex *compiled[G_N_ELEMENTS(patterns)]; /* on first use */
};

BfShapes *bf_shapes_new(void) {
    return g_new0(BfShapes, 1);
}

void bf_shapes_free(BfShapes *shapes) {
    for (gsize i = 0; i < G_N_ELEMENTS(patterns); i++)
        g_clear_pointer(&shapes->compiled[i], g_regex_unref);
    g_free(shapes);
}

void bf_shapes_match(BfShapes *shapes, const char *component, const char *text, GArray *lengths) {
    g_array_set_size(lengths, 0);
    gsize index = 0;
    while (index < G_N_ELEMENTS(patterns) && strcmp(patterns[index].component, component) != 0)
        index++;
    if (index == G_N_ELEMENTS(patterns))
        return;
    if (!shapes->compiled[index]) {
        /* Without that flag, a repeat at the end would give its longest match only. */
        g_autofree char *pattern = g_strconcat("(*NO_AUTO_POSSESS)", patterns[index].pattern, NULL);
        shapes->compiled[index] = g_regex_new(pattern, G_REGEX_ANCHORED | G_REGEX_RAW, 0, NULL);
    }
    g_autoptr(GMatchInfo) matches = NULL;
    g_regex_match_all_full(shapes->compiled[index], text, (gssize)strnlen(text, MOST_CELL_BYTES), 0,
                           0, &matches, NULL);
    for (int i = 0, end = 0; i < g_match_info_get_match_count(matches); i++)
        if (g_match_info_fetch_pos(matches, i, NULL, &end) && end > 0 && (text[end] & 0xC0) != 0x80)
            g_array_append_vals(lengths, &(guint){(guint)end}, 1);
}
