//! The UIScene life cycle, without which iOS 27 ends an app at launch. winit knows nothing of it,
//! and a window is seen only once it is put in a scene. Either of the two may come first, and iOS
//! may replace the scene while the game is in the background.

use std::cell::RefCell;

use objc2::rc::Retained;
use objc2::runtime::NSObjectProtocol;
use objc2::{ClassType, MainThreadOnly, Message, define_class};
use objc2_ui_kit::{
    UICoordinateSpace, UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate,
    UISceneSession, UISceneWindowingControlStyle, UIWindow, UIWindowScene, UIWindowSceneDelegate,
};

thread_local! {
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
    static SCENE: RefCell<Option<Retained<UIWindowScene>>> = const { RefCell::new(None) };
}

define_class!(
    // SAFETY: UIResponder asks nothing of a subclass, and this one has no fields and no `Drop`.
    #[unsafe(super(UIResponder))]
    #[thread_kind = MainThreadOnly]
    #[name = "SparkrinkSceneDelegate"]
    struct SceneDelegate;

    unsafe impl NSObjectProtocol for SceneDelegate {}

    // SAFETY: each method has the signature that the protocol declares.
    unsafe impl UISceneDelegate for SceneDelegate {
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn will_connect(&self, scene: &UIScene, _: &UISceneSession, _: &UISceneConnectionOptions) {
            SCENE.set(scene.downcast_ref::<UIWindowScene>().map(Message::retain));
            join();
        }

        #[unsafe(method(sceneDidDisconnect:))]
        fn did_disconnect(&self, _: &UIScene) {
            SCENE.set(None);
        }
    }

    // SAFETY: all of the protocol's methods are optional.
    unsafe impl UIWindowSceneDelegate for SceneDelegate {}

    // Outside the protocol, since a debug build aborts on a method that the running system's lacks.
    impl SceneDelegate {
        /// Keeps an iPad's window controls outside the safe area, and so off the Back button.
        /// Only iPadOS 26 and later ask, so no earlier system looks for the style's class.
        #[unsafe(method_id(preferredWindowingControlStyleForScene:))]
        fn control_style(&self, _: &UIWindowScene) -> Retained<UISceneWindowingControlStyle> {
            UISceneWindowingControlStyle::minimalStyle()
        }
    }
);

/// Makes the class exist, so that UIKit finds the name that `Info.plist` gives it.
pub fn register_delegate() {
    SceneDelegate::class();
}

pub fn show(window: Retained<UIWindow>) {
    WINDOW.set(Some(window));
    join();
}

fn join() {
    // Cloned, because UIKit calls back into the loop from the methods below.
    if let (Some(window), Some(scene)) = (
        WINDOW.with_borrow(Clone::clone),
        SCENE.with_borrow(Clone::clone),
    ) {
        window.setWindowScene(Some(&scene));
        // winit sized the window for the whole screen, of which an iPad's scene may be only part.
        #[expect(deprecated, reason = "its replacement needs iOS 26")]
        window.setFrame(scene.coordinateSpace().bounds());
        window.makeKeyAndVisible();
    }
}
