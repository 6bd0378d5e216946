//! The window as the loop sees it.
//!
//! minifb polls the mouse, drops keys that are typed with Ctrl, and never reports a loss of focus.
//! So we watch AppKit's events ourselves, on their way to it.

use std::cell::RefCell;
use std::ptr::{NonNull, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Waker;
use std::time::Duration;

use block2::RcBlock;
use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{AnyObject, Bool, Imp, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{
    NSApplication, NSEvent, NSEventMask, NSEventType, NSScreen, NSView, NSWindow, NSWindowStyleMask,
};
use objc2_foundation::{NSDate, NSDefaultRunLoopMode, NSRect};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::input;
use crate::gfx::Rect;
use crate::gfx::internal::Image;
use crate::model::Refusal;
use crate::ui::input::{Event, Gesture, Pointer};
use crate::window::backend::{Dpi, Options, Report, create, no_window, size_from};
use crate::window::translator::RawEvent;
use crate::window::wheel::Wheel;

/// Neither a signal nor another thread ends AppKit's sleep, so the loop looks for their news this often.
const LONGEST_SLEEP: Duration = Duration::from_millis(50);

static IS_CLOSE_REQUESTED: AtomicBool = AtomicBool::new(false);
/// Whether minifb has read events once. Until then input is kept from it, as a click or a modifier
/// would make it follow pointers that it has not set.
static HAS_BEEN_READ: AtomicBool = AtomicBool::new(false);

thread_local! {
    static MONITORED: RefCell<Vec<Retained<NSEvent>>> = const { RefCell::new(Vec::new()) };
}

/// There is nothing to prepare on this system.
pub fn prepare() {}

pub struct NativeWindow {
    application: Retained<NSApplication>,
    window: Retained<NSWindow>,
    /// The view that shows our pixels. minifb's window counts its title bar as content, so sizes and
    /// the mouse are measured by this.
    view: Retained<NSView>,
    minifb: minifb::Window,
    wheel: Wheel,
    has_focus: bool,
}

impl NativeWindow {
    pub fn open(options: Options, title: &str) -> Result<Self, Refusal> {
        let main =
            MainThreadMarker::new().ok_or_else(|| no_window("this is not the main thread"))?;
        let screen = NSScreen::mainScreen(main).ok_or_else(|| no_window("there is no display"))?;
        // Sizes are in points, and a Retina screen shows each of our pixels as four.
        let minifb = create(title, options.size.on_desktop(Dpi::default(), rect(screen.frame())))?;
        // SAFETY: on macOS minifb's handle is its `NSWindow`.
        let window = unsafe { Retained::retain(minifb.get_window_handle().cast::<NSWindow>()) };
        let view = match minifb.window_handle().map(|handle| handle.as_raw()) {
            // SAFETY: this handle points to a live `NSView`.
            Ok(RawWindowHandle::AppKit(handle)) => unsafe {
                Retained::retain(handle.ns_view.as_ptr().cast::<NSView>())
            },
            _ => None,
        };
        let (window, view) = window.zip(view).ok_or_else(|| no_window("it has no handle"))?;
        window.setAcceptsMouseMovedEvents(true);
        window.setStyleMask(window.styleMask() | NSWindowStyleMask::Miniaturizable);
        let application = NSApplication::sharedApplication(main);
        catch_close_requests(&application, &window);
        monitor_events();
        Ok(Self { application, window, view, minifb, wheel: Wheel::default(), has_focus: false })
    }

    /// Adds all that has happened to `report`.
    pub fn read(&mut self, report: &mut Report) {
        autoreleasepool(|_| self.minifb.update());
        HAS_BEEN_READ.store(true, Ordering::Relaxed);
        // minifb's own size follows only a resize by dragging.
        let inside = rect(self.view.bounds());
        report.state.size = size_from((inside.width() as usize, inside.height() as usize));
        // This comes first, so that the click that brought the focus follows it.
        let had_focus = std::mem::replace(&mut self.has_focus, self.window.isKeyWindow());
        if self.has_focus && !had_focus {
            report.events.push(RawEvent::FocusGained);
        }
        autoreleasepool(|_| {
            for event in MONITORED.take() {
                self.translate(&event, report);
            }
        });
        if had_focus && !self.has_focus {
            report.events.push(Event::FocusLost.into());
        }
        report.state.is_hidden = self.window.isMiniaturized() || self.application.isHidden();
        report.state.is_closed = !self.minifb.is_open();
        if IS_CLOSE_REQUESTED.swap(false, Ordering::Relaxed) {
            report.events.push(Event::CloseRequested.into());
        }
    }

    fn translate(&mut self, event: &NSEvent, report: &mut Report) {
        let modifiers = input::modifiers(event.modifierFlags().bits());
        match event.r#type() {
            NSEventType::KeyDown => {
                // With Ctrl, a key types a control code.
                let typed = match modifiers.ctrl {
                    true => event.charactersIgnoringModifiers(),
                    false => event.characters(),
                };
                let typed = typed.map(|typed| typed.to_string()).unwrap_or_default();
                report.events.extend(input::press(event.keyCode(), &typed, modifiers));
            }
            NSEventType::KeyUp => {
                report.events.push(RawEvent::KeyUp(input::position(event.keyCode())))
            }
            _ => {
                if let Some(pointer) = self.pointer(event, report.state.size) {
                    let (ctrl, shift) = (modifiers.ctrl, modifiers.shift);
                    report.events.push(Event::Pointer(Pointer { ctrl, shift, ..pointer }).into());
                }
            }
        }
    }

    fn pointer(&mut self, event: &NSEvent, size: Rect) -> Option<Pointer> {
        let gesture = match event.r#type() {
            _ if event.windowNumber() != self.window.windowNumber() => return None,
            NSEventType::LeftMouseDown
            | NSEventType::RightMouseDown
            | NSEventType::OtherMouseDown => Gesture::Press(input::button(event.buttonNumber())?),
            NSEventType::LeftMouseUp | NSEventType::RightMouseUp | NSEventType::OtherMouseUp => {
                Gesture::Release(input::button(event.buttonNumber())?)
            }
            NSEventType::MouseMoved
            | NSEventType::LeftMouseDragged
            | NSEventType::RightMouseDragged
            | NSEventType::OtherMouseDragged => Gesture::Move,
            NSEventType::ScrollWheel => self.scroll(event)?,
            _ => return None,
        };
        let point = self.view.convertPoint_fromView(event.locationInWindow(), None);
        let pos = input::pos(point.x, point.y, size.height());
        // A press on the title bar is not ours.
        let is_ours = size.contains(pos) || !matches!(gesture, Gesture::Press(_));
        is_ours.then_some(Pointer::new(gesture, pos))
    }

    /// Fingers never move quite straight, so only the longer direction counts.
    fn scroll(&mut self, event: &NSEvent) -> Option<Gesture> {
        let (left, up) = (event.scrollingDeltaX(), event.scrollingDeltaY());
        let parts = |distance| input::wheel_parts(distance, event.hasPreciseScrollingDeltas());
        if up.abs() >= left.abs() {
            self.wheel.turn_up(parts(up))
        } else {
            self.wheel.turn_right(parts(-left))
        }
    }

    /// No waker is needed, because no sleep is long.
    pub fn waker(&self) -> Waker {
        Waker::noop().clone()
    }

    /// Sleeps until there is an event, but no longer than `timeout`.
    pub fn wait(&self, timeout: Option<Duration>) {
        // Presenting has handed out events too.
        if MONITORED.with_borrow(|events| !events.is_empty()) {
            return;
        }
        let seconds = timeout.unwrap_or(LONGEST_SLEEP).min(LONGEST_SLEEP).as_secs_f64();
        autoreleasepool(|_| {
            let until = NSDate::dateWithTimeIntervalSinceNow(seconds);
            // SAFETY: Foundation sets this constant before the program starts.
            let mode = unsafe { NSDefaultRunLoopMode };
            self.application.nextEventMatchingMask_untilDate_inMode_dequeue(
                NSEventMask::Any,
                Some(&until),
                mode,
                false,
            );
        });
    }

    /// Shows all of `frame`, as minifb has no cheaper way here.
    pub fn present(&mut self, frame: &Image, _regions: &[Rect]) -> Result<(), Refusal> {
        let (width, height) = (frame.rect().width() as usize, frame.rect().height() as usize);
        autoreleasepool(|_| self.minifb.update_with_buffer(frame.pixels(), width, height))
            .map_err(Refusal::new)
    }

    pub fn set_title(&mut self, title: &str) {
        self.minifb.set_title(title);
    }

    pub fn toggle_fullscreen(&mut self) {
        self.window.toggleFullScreen(None);
    }
}

fn rect(frame: NSRect) -> Rect {
    Rect::new(0, 0, frame.size.width as i32, frame.size.height as i32)
}

/// Whether it comes from the mouse or the keyboard, and not from the system.
fn is_input(event: &NSEvent) -> bool {
    let kind = event.r#type();
    kind <= NSEventType::FlagsChanged
        || (NSEventType::ScrollWheel..=NSEventType::OtherMouseDragged).contains(&kind)
}

fn monitor_events() {
    let monitor = RcBlock::new(|event: NonNull<NSEvent>| {
        // SAFETY: AppKit gives a monitor a live event.
        let kept = unsafe { Retained::retain(event.as_ptr()) };
        let is_input = kept.as_deref().is_some_and(is_input);
        MONITORED.with_borrow_mut(|events| events.extend(kept));
        if is_input && !HAS_BEEN_READ.load(Ordering::Relaxed) { null_mut() } else { event.as_ptr() }
    });
    // SAFETY: the monitor returns the event that it was given, or null to end it there.
    let token = unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &monitor)
    };
    // It watches for as long as the process lives.
    std::mem::forget(token);
}

/// Cmd+Q calls `terminate:`, which would end the process without a return to the loop. The close
/// button calls minifb's `windowShouldClose:`, which would agree before the user has been asked.
fn catch_close_requests(application: &NSApplication, window: &NSWindow) {
    type Method<T> = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> T;
    extern "C-unwind" fn terminate(_: *mut AnyObject, _: Sel, _: *mut AnyObject) {
        IS_CLOSE_REQUESTED.store(true, Ordering::Relaxed);
    }
    extern "C-unwind" fn should_close(_: *mut AnyObject, _: Sel, _: *mut AnyObject) -> Bool {
        IS_CLOSE_REQUESTED.store(true, Ordering::Relaxed);
        Bool::NO
    }
    // SAFETY: each function has the type of the method that it replaces.
    unsafe {
        if let Some(method) = application.class().instance_method(sel!(terminate:)) {
            method.set_implementation(std::mem::transmute::<Method<()>, Imp>(terminate));
        }
        if let Some(method) = window.class().instance_method(sel!(windowShouldClose:)) {
            method.set_implementation(std::mem::transmute::<Method<Bool>, Imp>(should_close));
        }
    }
}
