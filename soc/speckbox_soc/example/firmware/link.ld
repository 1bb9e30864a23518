ENTRY(_start)

MEMORY {
    rom : ORIGIN = 0x00000000, LENGTH = 0x8000
    ram : ORIGIN = 0x10000000, LENGTH = 0x4000
}

SECTIONS {
    .text : { KEEP(*(.text.start)) *(.text*) *(.rodata* .srodata*) } > rom
    /* The FPGA's RAM starts as zeros, and nothing copies initial values into it. */
    .bss (NOLOAD) : { *(.bss* .sbss*) } > ram
    .data : { *(.data* .sdata*) } > ram
    /DISCARD/ : { *(.eh_frame*) }
}

ASSERT(SIZEOF(.data) == 0, "A variable starts as other than zero: set it in main")
stack_top = ORIGIN(ram) + LENGTH(ram);
