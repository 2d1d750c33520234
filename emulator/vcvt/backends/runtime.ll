; What every compiled kernel shares: the loop over workgroups and waves, and memory accesses lane by lane.
; This is a template. context.py gives the offsets in a worker's context, and in a row of its table of regions.

define internal i64 @get(ptr %base, i64 %offset) alwaysinline {
  %place = getelementptr i8, ptr %base, i64 %offset
  %value = load i64, ptr %place
  ret i64 %value
}

define internal ptr @pointer(ptr %base, i64 %offset) alwaysinline {
  %place = getelementptr i8, ptr %base, i64 %offset
  %value = load ptr, ptr %place
  ret ptr %value
}

define internal void @put(ptr %base, i64 %offset, i64 %value) alwaysinline {
  %place = getelementptr i8, ptr %base, i64 %offset
  store i64 %value, ptr %place
  ret void
}

; Another thread lowers it to end the run.
define internal i64 @loop_limit(ptr %context) alwaysinline {
  %place = getelementptr i8, ptr %context, i64 $loop_limit
  %limit = load atomic i64, ptr %place monotonic, align 8
  ret i64 %limit
}

; The row of an address's window. The last row is empty, and stands for every window after it.
define internal ptr @row(ptr %context, i64 %address) alwaysinline {
  %window = lshr i64 %address, $window_bits
  %last = call i64 @get(ptr %context, i64 $last_window)
  %index = call i64 @llvm.umin(i64 %window, i64 %last)
  %rows = call ptr @pointer(ptr %context, i64 $regions)
  %row = getelementptr [$row_bytes x i8], ptr %rows, i64 %index
  ret ptr %row
}

; For an address that is known to lie within the kernel's arguments.
define internal ptr @unchecked(ptr %context, i64 %address) alwaysinline {
  %row = call ptr @row(ptr %context, i64 %address)
  %base = call i64 @get(ptr %row, i64 $base)
  %offset = sub i64 %address, %base
  %host = call ptr @pointer(ptr %row, i64 $host)
  %place = getelementptr i8, ptr %host, i64 %offset
  ret ptr %place
}

; Where the host holds these bytes, or null unless they are all there. Scratch and views with gaps never are.
define internal ptr @whole(ptr %context, i64 %address, i64 %size, i1 %writes) alwaysinline {
  %row = call ptr @row(ptr %context, i64 %address)
  %base = call i64 @get(ptr %row, i64 $base)
  %offset = sub i64 %address, %base
  %length = call i64 @get(ptr %row, i64 $dense_size)
  %room = sub i64 %length, %offset
  %starts = icmp ult i64 %offset, %length
  %ends = icmp ule i64 %size, %room
  %from = call i64 @get(ptr %row, i64 $writable_from)
  %writable = icmp uge i64 %offset, %from
  %allowed = select i1 %writes, i1 %writable, i1 true
  %inside = and i1 %starts, %ends
  %good = and i1 %inside, %allowed
  %host = call ptr @pointer(ptr %row, i64 $host)
  %place = getelementptr i8, ptr %host, i64 %offset
  %result = select i1 %good, ptr %place, ptr null
  ret ptr %result
}

; The same for any memory, as one work-item of the group sees it.
define internal ptr @resolve(ptr %context, i64 %address, i64 %size, i1 %writes, i64 %item) noinline {
entry:
  %row = call ptr @row(ptr %context, i64 %address)
  %base = call i64 @get(ptr %row, i64 $base)
  %offset = sub i64 %address, %base
  %length = call i64 @get(ptr %row, i64 $size)
  %room = sub i64 %length, %offset
  %starts = icmp ult i64 %offset, %length
  %ends = icmp ule i64 %size, %room
  %from = call i64 @get(ptr %row, i64 $writable_from)
  %writable = icmp uge i64 %offset, %from
  %allowed = select i1 %writes, i1 %writable, i1 true
  %inside = and i1 %starts, %ends
  %good = and i1 %inside, %allowed
  br i1 %good, label %gaps, label %bad
gaps:
  %present = call ptr @pointer(ptr %row, i64 $present)
  %is_dense = icmp eq ptr %present, null
  br i1 %is_dense, label %found, label %byte
byte:
  %index = phi i64 [0, %gaps], [%next, %more]
  %flag_place = getelementptr i8, ptr %present, i64 %offset
  %own_place = getelementptr i8, ptr %flag_place, i64 %index
  %flag = load i8, ptr %own_place
  %is_gap = icmp eq i8 %flag, 0
  br i1 %is_gap, label %bad, label %more
more:
  %next = add i64 %index, 1
  %is_done = icmp eq i64 %next, %size
  br i1 %is_done, label %found, label %byte
found:
  %stride = call i64 @get(ptr %row, i64 $item_stride)
  %skipped = mul i64 %stride, %item
  %total = add i64 %skipped, %offset
  %host = call ptr @pointer(ptr %row, i64 $host)
  %place = getelementptr i8, ptr %host, i64 %total
  ret ptr %place
bad:
  ret ptr null
}

; Of one lane of the access whose low and high words are in the context.
define internal i64 @word(ptr %context, i64 %offset, i64 %lane) alwaysinline {
  %words = getelementptr i8, ptr %context, i64 %offset
  %place = getelementptr i32, ptr %words, i64 %lane
  %word = load i32, ptr %place
  %wide = zext i32 %word to i64
  ret i64 %wide
}

define internal i64 @address(ptr %context, i64 %base, i64 %lane) alwaysinline {
  %low = call i64 @word(ptr %context, i64 $lows, i64 %lane)
  %high = call i64 @word(ptr %context, i64 $highs, i64 %lane)
  %raised = shl i64 %high, 32
  %both = or i64 %raised, %low
  %address = add i64 %base, %both
  ret i64 %address
}

define internal void @blame(ptr %context, i64 %lane, i64 %address) alwaysinline {
  call void @put(ptr %context, i64 $lane, i64 %lane)
  call void @put(ptr %context, i64 $address, i64 %address)
  ret void
}

define internal void @copy(ptr %own, ptr %host, i64 %size, i1 %writes) alwaysinline {
  %to = select i1 %writes, ptr %host, ptr %own
  %from = select i1 %writes, ptr %own, ptr %host
  call void @llvm.memcpy(ptr %to, ptr %from, i64 %size, i1 false)
  ret void
}

; One lane's access, a word at a time, where a buffer's range check may cut it short. False on a fault.
define internal i1 @by_words(ptr %context, ptr %own, i64 %address, i64 %size, i1 %writes, i64 %item, i64 %room) noinline {
entry:
  %unit = call i64 @llvm.umin(i64 %size, i64 4)
  br label %word
word:
  %done = phi i64 [0, %entry], [%next, %more]
  %part = getelementptr i8, ptr %own, i64 %done
  %in_range = icmp slt i64 %done, %room
  br i1 %in_range, label %inside, label %outside
outside:
  call void @llvm.memset(ptr %part, i8 0, i64 %unit, i1 false)
  br label %more
inside:
  %at = add i64 %address, %done
  %host = call ptr @resolve(ptr %context, i64 %at, i64 %unit, i1 %writes, i64 %item)
  %is_bad = icmp eq ptr %host, null
  br i1 %is_bad, label %bad, label %good
good:
  call void @copy(ptr %part, ptr %host, i64 %unit, i1 %writes)
  br label %more
more:
  %next = add i64 %done, %unit
  %is_last = icmp eq i64 %next, %size
  br i1 %is_last, label %end, label %word
end:
  ret i1 true
bad:
  ret i1 false
}

; Moves each active lane's bytes between memory and `data`. False on a fault.
; Most accesses stay within the array of their first lane, whose bounds are therefore read once.
define internal i1 @by_lanes(ptr %context, ptr %data, i64 %base, i64 %mask, i64 %limit, i64 %size, i1 %writes) alwaysinline {
entry:
  %is_idle = icmp eq i64 %mask, 0
  br i1 %is_idle, label %end, label %bounds
bounds:
  %first = call i64 @llvm.cttz(i64 %mask, i1 true)
  %first_address = call i64 @address(ptr %context, i64 %base, i64 %first)
  %row = call ptr @row(ptr %context, i64 %first_address)
  %writable_from = call i64 @get(ptr %row, i64 $writable_from)
  %from = select i1 %writes, i64 %writable_from, i64 0
  %array = call i64 @get(ptr %row, i64 $base)
  %lowest = add i64 %array, %from
  %array_host = call ptr @pointer(ptr %row, i64 $host)
  %lowest_host = getelementptr i8, ptr %array_host, i64 %from
  %length = call i64 @get(ptr %row, i64 $dense_size)
  %allowed = call i64 @llvm.usub.sat(i64 %length, i64 %from)
  %tail = sub i64 %size, 1
  %starts = call i64 @llvm.usub.sat(i64 %allowed, i64 %tail)
  br label %test
test:
  %left = phi i64 [%mask, %bounds], [%rest, %quick], [%rest, %slow]
  %is_done = icmp eq i64 %left, 0
  br i1 %is_done, label %end, label %one
one:
  %lane = call i64 @llvm.cttz(i64 %left, i1 true)
  %below = sub i64 %left, 1
  %rest = and i64 %left, %below
  %skipped = mul i64 %lane, %size
  %own = getelementptr i8, ptr %data, i64 %skipped
  %address = call i64 @address(ptr %context, i64 %base, i64 %lane)
  %low = call i64 @word(ptr %context, i64 $lows, i64 %lane)
  %room = sub i64 %limit, %low
  %fits = icmp sge i64 %room, %size
  %offset = sub i64 %address, %lowest
  %is_there = icmp ult i64 %offset, %starts
  %is_quick = and i1 %fits, %is_there
  br i1 %is_quick, label %quick, label %slow, !prof !0
quick:
  %host = getelementptr i8, ptr %lowest_host, i64 %offset
  call void @copy(ptr %own, ptr %host, i64 %size, i1 %writes)
  br label %test
slow:
  %item = call i64 @item(ptr %context, i64 %lane)
  %is_good = call i1 @by_words(ptr %context, ptr %own, i64 %address, i64 %size, i1 %writes, i64 %item, i64 %room)
  br i1 %is_good, label %test, label %bad
bad:
  call void @blame(ptr %context, i64 %lane, i64 %address)
  ret i1 false
end:
  ret i1 true
}

; In each lane, the word of the lane that `sources` names there.
define internal <$lanes x i32> @permuted(<$lanes x i32> %words, <$lanes x i32> %sources) alwaysinline {
  %table = alloca <$lanes x i32>, align 64
  %lanes = alloca <$lanes x i32>, align 64
  store <$lanes x i32> %words, ptr %table, align 64
  store <$lanes x i32> %sources, ptr %lanes, align 64
  call void @look_up(ptr %table, ptr %lanes)
  %moved = load <$lanes x i32>, ptr %lanes, align 64
  ret <$lanes x i32> %moved
}

define internal void @look_up(ptr noalias %table, ptr noalias %lanes) noinline {
entry:
  br label %one
one:
  %lane = phi i64 [0, %entry], [%next, %one]
  %own = getelementptr i32, ptr %lanes, i64 %lane
  %given = load i32, ptr %own
  %source = urem i32 %given, $lanes
  %place = getelementptr i32, ptr %table, i32 %source
  %word = load i32, ptr %place
  store i32 %word, ptr %own
  %next = add i64 %lane, 1
  %more = icmp ult i64 %next, $lanes
  br i1 %more, label %one, label %end
end:
  ret void
}

define internal i64 @item(ptr %context, i64 %lane) alwaysinline {
  %wave = call i64 @get(ptr %context, i64 $wave)
  %first = mul i64 %wave, $lanes
  %item = add i64 %first, %lane
  ret i64 %item
}

; For one lane of an atomic: the host's bytes; or the context's, where the range check drops it; or null.
define internal ptr @atomic_place(ptr %context, i64 %base, i64 %limit, i64 %size, i64 %lane) noinline {
entry:
  %low = call i64 @word(ptr %context, i64 $lows, i64 %lane)
  %in_range = icmp slt i64 %low, %limit
  br i1 %in_range, label %inside, label %outside
outside:
  call void @put(ptr %context, i64 $dropped, i64 0)
  %dropped = getelementptr i8, ptr %context, i64 $dropped
  ret ptr %dropped
inside:
  %address = call i64 @address(ptr %context, i64 %base, i64 %lane)
  call void @blame(ptr %context, i64 %lane, i64 %address)
  %item = call i64 @item(ptr %context, i64 %lane)
  %host = call ptr @resolve(ptr %context, i64 %address, i64 %size, i1 true, i64 %item)
  %odd = urem i64 %address, %size
  %is_aligned = icmp eq i64 %odd, 0
  %place = select i1 %is_aligned, ptr %host, ptr null
  ret ptr %place
}

; A scalar load into the context's data. False on a fault.
define internal i1 @by_bytes(ptr %context, i64 %address, i64 %size) noinline cold {
entry:
  %data = getelementptr i8, ptr %context, i64 $data
  %block = call i64 @llvm.umin(i64 %size, i64 16)
  %odd = urem i64 %address, %block
  %is_aligned = icmp eq i64 %odd, 0
  br label %byte
byte:
  %index = phi i64 [0, %entry], [%next, %keep]
  %at = add i64 %address, %index
  %host = call ptr @resolve(ptr %context, i64 %at, i64 1, i1 false, i64 0)
  %is_missing = icmp eq ptr %host, null
  br i1 %is_missing, label %missing, label %there
missing:
  %is_later = icmp ne i64 %index, 0
  %is_widened = and i1 %is_later, %is_aligned
  br i1 %is_widened, label %keep, label %bad
there:
  %loaded = load i8, ptr %host
  br label %keep
keep:
  %value = phi i8 [0, %missing], [%loaded, %there]
  %own = getelementptr i8, ptr %data, i64 %index
  store i8 %value, ptr %own
  %next = add i64 %index, 1
  %is_last = icmp eq i64 %next, %size
  br i1 %is_last, label %end, label %byte
end:
  ret i1 true
bad:
  call void @blame(ptr %context, i64 -1, i64 %address)
  ret i1 false
}

; So that no result depends on the group that this worker ran before.
define internal void @clear(ptr %context, i64 %window, i64 %copies) alwaysinline {
entry:
  %address = shl i64 %window, $window_bits
  %row = call ptr @row(ptr %context, i64 %address)
  %size = call i64 @get(ptr %row, i64 $size)
  %is_empty = icmp eq i64 %size, 0
  br i1 %is_empty, label %end, label %fill
fill:
  %host = call ptr @pointer(ptr %row, i64 $host)
  %bytes = mul i64 %size, %copies
  call void @llvm.memset(ptr %host, i8 0, i64 %bytes, i1 false)
  br label %end
end:
  ret void
}

; Starts each wave, and then resumes those at a barrier in turn, until all have ended. False if one stopped.
define internal i1 @workgroup(ptr %context, i32 %x, i32 %y, i32 %z) alwaysinline {
entry:
  %waves = call i64 @get(ptr %context, i64 $waves)
  %frames = call ptr @pointer(ptr %context, i64 $frames)
  %frame_size = call i64 @get(ptr %context, i64 $frame_size)
  %items = mul i64 %waves, $lanes
  call void @clear(ptr %context, i64 1, i64 1)
  call void @clear(ptr %context, i64 2, i64 %items)
  br label %start
start:
  %wave = phi i64 [0, %entry], [%next, %started]
  call void @put(ptr %context, i64 $wave, i64 %wave)
  %offset = mul i64 %wave, %frame_size
  %frame = getelementptr i8, ptr %frames, i64 %offset
  call ptr @wave(ptr %context, ptr %frame, i64 %wave, i32 %x, i32 %y, i32 %z)
  %site = call i64 @get(ptr %context, i64 $site)
  %stopped = icmp ne i64 %site, 0
  br i1 %stopped, label %bad, label %started
started:
  %next = add i64 %wave, 1
  %more = icmp ult i64 %next, %waves
  br i1 %more, label %start, label %round
round:
  %waiting = call i64 @get(ptr %context, i64 $waiting)
  %has_waiting = icmp ne i64 %waiting, 0
  %goes_on = and i1 %has_waiting, $has_barriers
  call void @put(ptr %context, i64 $waiting, i64 0)
  br i1 %goes_on, label %resume, label %end
resume:
  %left = phi i64 [%waiting, %round], [%rest, %resumed]
  %first = call i64 @llvm.cttz(i64 %left, i1 true)
  call void @put(ptr %context, i64 $wave, i64 %first)
  %own_offset = mul i64 %first, %frame_size
  %own_frame = getelementptr i8, ptr %frames, i64 %own_offset
  call void @llvm.coro.resume(ptr %own_frame)
  %own_site = call i64 @get(ptr %context, i64 $site)
  %has_stopped = icmp ne i64 %own_site, 0
  br i1 %has_stopped, label %bad, label %resumed
resumed:
  %below = sub i64 %left, 1
  %rest = and i64 %left, %below
  %is_last = icmp eq i64 %rest, 0
  br i1 %is_last, label %round, label %resume
end:
  ret i1 true
bad:
  ret i1 false
}

define void @run(ptr noalias %context, i64 %first, i64 %stop) {
entry:
  call void @llvm.reset.fpenv()
  %width = call i64 @get(ptr %context, i64 $grid_x)
  %height = call i64 @get(ptr %context, i64 $grid_y)
  br label %test
test:
  %group = phi i64 [%first, %entry], [%next, %one]
  %limit = call i64 @loop_limit(ptr %context)
  %is_wanted = icmp sge i64 %limit, 0
  %is_left = icmp ult i64 %group, %stop
  %goes_on = and i1 %is_wanted, %is_left
  br i1 %goes_on, label %one, label %end
one:
  call void @put(ptr %context, i64 $group, i64 %group)
  %x = urem i64 %group, %width
  %rows = udiv i64 %group, %width
  %y = urem i64 %rows, %height
  %z = udiv i64 %rows, %height
  %x32 = trunc i64 %x to i32
  %y32 = trunc i64 %y to i32
  %z32 = trunc i64 %z to i32
  %next = add i64 %group, 1
  %is_good = call i1 @workgroup(ptr %context, i32 %x32, i32 %y32, i32 %z32)
  br i1 %is_good, label %test, label %end
end:
  ret void
}

; Given no frame, a wave only says how large one must be.
define void @measure(ptr %context) {
entry:
  br i1 $has_barriers, label %ask, label %end
ask:
  call ptr @wave(ptr %context, ptr null, i64 0, i32 0, i32 0, i32 0)
  br label %end
end:
  ret void
}
