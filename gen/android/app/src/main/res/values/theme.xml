<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="dusk">#2B1B54</color>

    <style name="Sparkrink" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/dusk</item>
        <item name="android:windowLayoutInDisplayCutoutMode">always</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
    </style>
</resources>
